"""How soon the studio answers an edit, beside the last release, timed inside the page in Chromium.

Each edit is a key press that paints one cell of a board opened from a file. The preview counts as there when
the server's new insert and the problems are in the page, and the browser has drawn the frame that shows them.
The analysis counts when the perfect score is proven and the par, the heat map and the deep warnings are
shown. Every edit makes a board that has not been seen. Both studios are warm, and get the same edits in turn.

The last line compares a page that has had 200 edits with a new one, again in turn and with no analysis.
"""

import argparse
import os
import shutil
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median

from timing import RELEASE, ROOT, release_and_checkout

from fitspress.spec import load

sys.path.insert(0, str(ROOT))
from tests.studio.running import Studio, chromium

BOARDS = ("fits/1", "fits/2", "fits/3", "fits/4", "mini-fits/1", "mini-fits/2")
PREVIEW_TARGET = 0.5  # of the release's time
ANALYSIS_TARGET = 2000  # ms
LONG_SESSION, FLAT_TARGET = 200, 1.1
SESSIONS = 8  # An edit ends on a frame of 17 ms, so the ratio of one session alone swings by a fifth.
SCREEN = {"width": 1280, "height": 800}

EDIT = """async ([index, key]) => {
  const byId = (id) => document.getElementById(id);
  const until = (ready) => new Promise((resolve) => {
    const watcher = new MutationObserver((changes) => {
      if (!ready(changes)) return;
      watcher.disconnect();
      resolve();
    });
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  // A message that is posted while a frame is made arrives once that frame has been drawn.
  const drawn = () => new Promise((resolve) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(0);
  }));
  const cell = document.querySelectorAll("[role=gridcell]")[index];
  const old = byId("insert-picture");
  cell.focus();
  await drawn();
  let isNew = false;
  const preview = until((changes) => {
    isNew ||= byId("insert-picture") !== old || changes.some(({ target }) => old.contains(target));
    return isNew && byId("problems").ariaBusy === "false";
  }).then(drawn);
  const analysis = until(() => byId("analysis").dataset.state === "done");
  const start = performance.now();
  const times = [preview, analysis].map((done) => done.then(() => performance.now() - start));
  cell.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  return [...(await Promise.all(times)), byId("perfect-note").textContent.includes("proven best")];
}"""
NO_ANALYSIS = """const real = fetch;
window.fetch = (address, init) =>
  address.endsWith("/analysis") ? Promise.resolve(new Response('{"done": true}\\n')) : real(address, init);"""


def opened(browser, studio, script=""):
    page = browser.new_context(viewport=SCREEN).new_page()
    page.set_default_timeout(600_000)
    page.add_init_script(script)
    page.goto(studio.address)
    page.wait_for_selector("#analysis[data-state=done]")
    return page


def side_by_side(pages, file: Path, board: str, edits: int) -> list[list[list]]:
    """For each page and each edit: the preview's time, the analysis's, and whether the best was proven."""
    shutil.copy(load(board).sources[0].path, file)
    spec = load(file)
    tokens = [token for row in spec.board.grid.tokens() for token in row]
    for page in pages:
        page.evaluate("localStorage.clear()")
        page.reload()
        page.wait_for_function("name => document.querySelector('#name').value === name", arg=spec.board.name)
        page.wait_for_selector("#analysis[data-state=done]")
    random, rounds = Random(board), [[] for _ in pages]
    for index in random.sample([n for n, token in enumerate(tokens) if token == "."], edits + 1):
        key = random.choice("123-")
        for page, times in zip(pages, rounds, strict=True):
            times.append(page.evaluate(EDIT, [index, key]))
            page.click("#undo")
            page.wait_for_selector("#analysis[data-state=done]")
            page.wait_for_timeout(300)
    return [times[1:] for times in rounds]


def late_against_early(browser, studio, file: Path) -> list[list[float]]:
    """The times of 20 edits, in pairs: after 200 others, and at the start of a session."""
    shutil.copy(load("fits/3").sources[0].path, file)
    late, early = (opened(browser, studio, NO_ANALYSIS) for _ in range(2))
    for number in range(LONG_SESSION):  # 67 and 72 share no factor, so the edits go all over the board
        cell = late.locator("[role=gridcell]").nth(number * 67 % 72)
        cell.press("6789"[number // 72])
        late.wait_for_selector("#problems[aria-busy=false]")
    blank = "\n".join(['name = "Plain"', 'grid = """', *[". . . . . ."] * 12, '"""'])
    for page in (late, early):  # so that both have the same board to draw
        page.click("#details [data-opens=source]")
        page.wait_for_selector("#source-text:not([readonly])")
        page.fill("#source-text", blank)
        page.click("#apply")
        page.wait_for_selector("#problems[aria-busy=false]")
    times = [[page.evaluate(EDIT, [index * 3, "2"])[0] for page in (late, early)] for index in range(20)]
    for page in (late, early):
        page.context.close()
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--edits", type=int, default=25, help="for each board")
    options = parser.parse_args()
    print(f"| board | preview in {RELEASE} | now | ratio | analysis | slowest | proven | targets (medians) |")
    print("|---|---|---|---|---|---|---|---|")
    met = []
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        file = Path(shutil.copy(load(BOARDS[0]).sources[0].path, folder / "board.toml"))
        checkouts = release_and_checkout(folder)
        studios = [stack.enter_context(Studio(folder, file.name, checkout=each)) for each in checkouts]
        browser = stack.enter_context(chromium())
        pages = [opened(browser, studio) for studio in studios]
        for board in BOARDS:
            released, now = side_by_side(pages, file, board, options.edits)
            before, after = (median(edit[0] for edit in edits) for edits in (released, now))
            _, analyses, proven = zip(*now, strict=True)
            met.append(after <= PREVIEW_TARGET * before and median(analyses) <= ANALYSIS_TARGET)
            print(
                f"| {board} | {before:.0f} ms | {after:.0f} ms | {after / before:.2f}x"
                f" | {median(analyses):,.0f} ms | {max(analyses):,.0f} ms | {sum(proven)} of {options.edits}"
                f" | {PREVIEW_TARGET}x and 2 s: {'met' if met[-1] else 'MISSED'} |",
                flush=True,
            )
        for page in pages:
            page.context.close()
        pairs = [pair for _ in range(SESSIONS) for pair in late_against_early(browser, studios[1], file)]
    late, early = map(median, zip(*pairs, strict=True))
    met.append(late <= FLAT_TARGET * early)
    print(
        f"After {LONG_SESSION} edits: {late:.0f} ms against {early:.0f} ms at first, {late / early:.2f}x."
        f" Target {FLAT_TARGET}x: {'met' if met[-1] else 'MISSED'}. Load {os.getloadavg()[0]:.1f}."
    )
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
