"""The static site in Chromium, beside the same calls in native Python, in one run.

The site is served by a plain file server that compresses nothing. Both sides are warm, take turns, and are
timed from the call to its result: a kit's bytes, or perfect and par. Native Python is kept to one core.
Each kit has a cell size that neither side has drawn before.
"""

import argparse
import base64
import gzip
import json
import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from threading import Event

from fitspress.products.editing import Workspace
from fitspress.studio.calls import JOBS, Calls
from fitspress.studio.jobs import Job
from fitspress.studio.messages import Message

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from tests.studio.running import chromium
from tests.website.serving import Host
from website.building import site_files
from website.cache import write_folder

RATIO, FIRST_BYTES, ALL_BYTES, AT_ONCE = 3, 500_000, 12_000_000, 0.1

IN_BROWSER = """async ([name, message]) => {
  const scripts = document.querySelector("script[type=module]").src;
  const { follow } = await import(new URL("api.js", scripts));
  const { printedFile } = await import(new URL("host.js", scripts));
  const { signal } = new AbortController();
  const news = {};
  const start = performance.now();
  const { files } = await follow(name, message, signal, (more) => Object.assign(news, more));
  const file = files && (await printedFile(files[0].address, signal));
  const seconds = (performance.now() - start) / 1000;
  if (!files) return [seconds, news];
  return [seconds, new Uint8Array(await file.arrayBuffer()).toBase64()];
}"""
PAINT = """async (index) => {
  const cell = document.querySelectorAll("[role=gridcell]")[index];
  cell.focus();
  const start = performance.now();
  cell.dispatchEvent(new KeyboardEvent("keydown", { key: "1", bubbles: true }));
  await cell.querySelector("img").decode();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return [(performance.now() - start) / 1000, !document.getElementById("engine").hidden];
}"""


def natively(calls: Calls, name: str, message: dict) -> tuple[float, object]:
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    news: dict = {}
    start = time.perf_counter()
    result = JOBS[name](calls, Message(message), Job(news.update, Event()))
    seconds = time.perf_counter() - start
    os.sched_setaffinity(0, cores)
    if "files" not in result:
        return seconds, json.loads(json.dumps(news))
    return seconds, base64.b64encode(calls.pdf_maker.fetch(result["files"][0]["address"][5:])[1]).decode()


def row(what: str, measured: str, target: str, met: bool) -> bool:
    print(f"| {what} | {measured} | {target}: {'met' if met else 'MISSED'} |", flush=True)
    return met


def compared(page, calls: Calls, what: str, name: str, messages: list[dict]) -> bool:
    """The first message warms both sides."""
    runs = [(page.evaluate(IN_BROWSER, [name, each]), natively(calls, name, each)) for each in messages][1:]
    same = all(browser[1] == native[1] for browser, native in runs)
    browser, native = (median(run[side][0] for run in runs) for side in (0, 1))
    measured = (
        f"{browser:.2f} s against {native:.2f} s: {browser / native:.1f}x, {'equal' if same else 'UNEQUAL'}"
    )
    return row(what, measured, f"{RATIO}x, and equal", same and browser <= RATIO * native)


def sizes(browser, host: Host) -> list[bool]:
    page = browser.new_page(service_workers="block")  # it starts 3 s later, when the button has long worked
    page.goto(host.address, wait_until="networkidle")
    first = sum(size for _, size in host.sent)
    page.close()
    files = [path for path in host.folder.rglob("*") if path.is_file() and path.suffix != ".pdf"]
    whole = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files)
    return [
        row("the front page, uncompressed", f"{first / 1e3:.0f} kB", "500 kB", first < FIRST_BYTES),
        row("all but the ready PDFs, gzipped", f"{whole / 1e6:.1f} MB", "12 MB", whole < ALL_BYTES),
    ]


def painting(browser, host: Host) -> list[bool]:
    page = browser.new_page(service_workers="block")
    start = time.perf_counter()
    page.goto(f"{host.address}studio.html")
    page.wait_for_selector("[role=gridcell]")
    shown = time.perf_counter() - start
    times: dict[bool, list[float]] = {True: [], False: []}
    loaded = None
    labels = page.locator("[role=gridcell]").evaluate_all("(cells) => cells.map((cell) => cell.ariaLabel)")
    for index in (index for index, label in enumerate(labels) if label.endswith("Dot")):
        if len(times[True]) == 30:
            page.wait_for_selector("#engine", state="hidden", timeout=300_000)
        seconds, loading = page.evaluate(PAINT, index)
        times[loading].append(seconds)
        loaded = loaded or (None if loading else time.perf_counter() - start)
        page.wait_for_timeout(100)
    page.close()
    print(f"| the studio shows its board; its engine answers | after {shown:.1f} s; after {loaded:.1f} s | |")
    return [
        row(
            f"painting a cell, {'while the engine loads' if loading else 'afterwards'}",
            f"median {median(each) * 1e3:.0f} ms, slowest {max(each) * 1e3:.0f} ms, of {len(each)}",
            "median of 100 ms",
            median(each) < AT_ONCE,
        )
        for loading, each in times.items()
    ]


def speeds(browser, host: Host, runs: int) -> list[bool]:
    page = browser.new_page(service_workers="block")
    page.goto(host.address)
    calls, met = Calls(Workspace(None), {}), []
    for edition in ("quick", "full"):
        choices = [{"edition": edition, "paper": "a4", "cell": f"{15 - n / 20}"} for n in range(runs + 1)]
        orders = [{"options": {"product": "kit", "game": "fits", "chosen": chosen}} for chosen in choices]
        met.append(compared(page, calls, f"a custom {edition} FITS kit", "print", orders))
    for board in range(4):
        draft = calls.open(Message({"game": "fits", "board": board}))["draft"]
        what = f"perfect and par, FITS board {board + 1}"
        met.append(compared(page, calls, what, "analysis", [{"draft": draft}] * (runs + 1)))
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--site", type=Path, help="a site that is built already, from this same code")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        if not arguments.site:
            write_folder(Path(scratch), site_files())
        with Host(arguments.site or Path(scratch)) as host:
            print("| what | measured | target |\n|---|---|---|")
            met = [*sizes(browser, host), *painting(browser, host), *speeds(browser, host, arguments.runs)]
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
