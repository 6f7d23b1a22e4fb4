"""Builds are repeatable, whole or not at all, and never cost the user a file."""

import errno
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

QUICK = ("mini-fits", "--players", 1, "--format", "pdf")


def snapshot(folder):
    return {str(path.relative_to(folder)): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def command(*arguments):
    return [sys.executable, "-m", "fitspress", *map(str, arguments)]


@pytest.mark.slow
def test_the_same_bytes_on_any_day_in_any_folder(run, tmp_path):
    arguments = (
        "build",
        "mini-fits",
        "--players",
        1,
        "--format",
        "pdf,svg,png",
        "--dpi",
        20,
        "--paper",
        "a4",
    )
    run("build", "fits", "--cell", 9, "--players", 1, "-o", tmp_path / "warms the caches")
    run(*arguments, "-o", tmp_path / "one")
    (tmp_path / "élsewhere").mkdir()
    other_day = {"PYTHONHASHSEED": "77", "TZ": "Asia/Tokyo"}
    subprocess.run(command(*arguments), cwd=tmp_path / "élsewhere", env=os.environ | other_day, check=True)
    assert snapshot(tmp_path / "one") == snapshot(tmp_path / "élsewhere/output")


def test_a_build_loads_no_heavy_library(tmp_path):
    arguments = ["-X", "importtime", *command("build", *QUICK, "-o", tmp_path)[1:]]
    imported = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=True).stderr
    names = {line.rpartition("|")[2].strip() for line in imported.splitlines()}
    assert "reportlab" in names
    assert not names & {
        "numba",
        "numpy",
        "svgwrite",
        "shapely",
        "bs4",
        "pypdf",
        "pypdfium2",
        "openpyxl",
    }


@pytest.mark.slow
def test_a_rebuild_removes_only_our_own_stale_files(run, tmp_path):
    run("build", "mini-fits", "-o", tmp_path)
    folder = tmp_path / "mini-fits"
    mine = {
        "notes.txt": "mine",
        "svg/inserts-99.svg": "mine too",
        "svg/inserts-04.svg": "ours, but I edited it",
    }
    for name, text in mine.items():
        (folder / name).write_text(text)
    run("build", "mini-fits", "--players", 1, "-o", tmp_path)
    assert sorted(path.name for path in folder.glob("svg/inserts-*")) == [
        "inserts-01.svg",
        "inserts-04.svg",
        "inserts-99.svg",
    ]
    assert {name: (folder / name).read_text() for name in mine} == mine


def test_a_users_file_with_one_of_our_names_is_moved_aside(run, tmp_path):
    for text, name in (("first", "rules.yours.pdf"), ("second", "rules.yours2.pdf")):
        (tmp_path / "mini-fits").mkdir(exist_ok=True)
        (tmp_path / "mini-fits/rules.pdf").write_text(text)
        assert name in run("build", *QUICK, "-o", tmp_path).stdout
        assert (tmp_path / "mini-fits" / name).read_text() == text
    assert (tmp_path / "mini-fits/rules.pdf").read_bytes().startswith(b"%PDF")


def test_only_leaves_the_other_files_and_their_entries_alone(run, tmp_path):
    run("build", "mini-fits", "-o", tmp_path)
    folder = tmp_path / "mini-fits"
    before, parts = snapshot(folder), json.loads((folder / "manifest.json").read_text())["parts"]
    result = run("build", "mini-fits", "--only", "inserts", "--players", 1, "--cell", 14, "-o", tmp_path)
    after, new_parts = snapshot(folder), json.loads((folder / "manifest.json").read_text())["parts"]
    changed = {name for name in before if before[name] != after.get(name)}
    assert changed == {"inserts.pdf", "manifest.json", *(f"svg/inserts-0{n}.svg" for n in (1, 2, 3, 4))}
    assert [p for p in new_parts if p["kind"] != "insert"] == [p for p in parts if p["kind"] != "insert"]
    assert len(new_parts) == len(parts) - 6
    assert "Left as they were" in result.stdout and "inserts.pdf" in result.stdout.splitlines()[-1]


def test_making_models_alone_leaves_the_printed_kit(run, tmp_path):
    run("build", *QUICK, "-o", tmp_path)
    folder = tmp_path / "mini-fits"
    before = snapshot(folder)
    run("build", "mini-fits", "--format", "stl", "-o", tmp_path)
    run("build", "mini-fits", "--format", "3mf", "-o", tmp_path)
    after = snapshot(folder)
    assert {Path(name).suffix for name in after.keys() - before.keys()} == {"", ".3mf"}
    assert [name for name in before if before[name] != after[name]] == ["manifest.json"]
    assert json.loads(after["manifest.json"])["parts"] == json.loads(before["manifest.json"])["parts"]
    run("build", *QUICK, "-o", tmp_path)
    assert snapshot(folder) == before


@pytest.mark.slow
@pytest.mark.parametrize("fault", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
@pytest.mark.parametrize(
    ("step", "count"), [("write_bytes", 4), ("write_bytes", 15), ("replace", 3), ("replace", 30)]
)
def test_a_failed_build_leaves_the_last_one_whole(run, tmp_path, monkeypatch, fault, step, count):
    arguments = ("build", "fits", *QUICK, "-o", tmp_path)
    run(*arguments)
    before, real, calls = snapshot(tmp_path), getattr(Path, step), iter(range(1000))

    def failing(path, argument):
        if next(calls) == count:
            raise fault
        return real(path, argument)

    monkeypatch.setattr(Path, step, failing)
    result = run(*arguments, "--cell", 12, status=1)
    assert ("No space" if isinstance(fault, OSError) else "Stopped") in result.stderr
    assert snapshot(tmp_path) == before


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_being_terminated_leaves_no_drafts(run, tmp_path):
    run("build", *QUICK, "-o", tmp_path)
    before = snapshot(tmp_path)
    slow = subprocess.Popen(
        command("build", "mini-fits", "--format", "pdf,png", "--dpi", 600, "-o", tmp_path),
        stderr=subprocess.PIPE,
    )
    # By its third file it has loaded every library. Python can lose a signal in the middle of an import.
    while slow.poll() is None and not any((tmp_path / "mini-fits").glob(".fitspress-draft-*/2")):
        time.sleep(0.01)
    slow.send_signal(signal.SIGTERM)
    assert b"Traceback" not in slow.communicate()[1] and slow.returncode == 1
    assert snapshot(tmp_path) == before


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM"])
def test_the_status_is_1_even_if_the_signal_falls_while_a_dataclass_is_made(tmp_path, ending):
    """Dataclasses run source text, and Python remembers an interrupt that leaves such text."""
    (tmp_path / "unlucky.py").write_text(f"""
import pathlib, signal
from fitspress.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)
pathlib.Path.write_bytes = lambda *_: exec("signal.raise_signal(signal.{ending})")
main()
""")
    arguments = [sys.executable, "-m", "unlucky", "build", *map(str, QUICK), "-o", "out"]
    result = subprocess.run(arguments, cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, "error[interrupted]" in result.stderr) == (1, True)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    "obstacle", ["out", "out/mini-fits", "out/mini-fits/svg", "out/mini-fits/kit.pdf/inside"]
)
def test_an_output_that_cannot_be_written_is_named(run, tmp_path, obstacle):
    (tmp_path / obstacle).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / obstacle).write_text("in the way")
    before = snapshot(tmp_path)
    result = run("build", "mini-fits", "--players", 1, "-o", tmp_path / "out", status=1)
    assert "cannot-write" in result.stderr and "hint:" in result.stderr
    assert snapshot(tmp_path) == before


def test_two_specs_may_not_share_a_folder(run, tmp_path):
    (tmp_path / "FITS.txt").write_text(". . . . . .\n" * 12)
    assert (
        "same-folder" in run("build", "fits", tmp_path / "FITS.txt", "-o", tmp_path / "out", status=1).stderr
    )
    assert not (tmp_path / "out").exists()


def test_no_name_leads_outside_the_output(run, tmp_path, custom_game):
    game = custom_game(3, 3, {'"../../x"': "##", "b": "#"}, name="../../up")
    game.write_text(game.read_text().replace('"\\"../../x\\""', '"../../x"'))
    output = tmp_path / "a/b/out"
    run("build", game, "--format", "pdf,stl", "-o", output)
    run("build", "fits/1", "--pack", "../../..", "--format", "pdf", "-o", output)
    assert all(output in path.parents for path in tmp_path.rglob("*") if path.is_file())


def test_an_edited_manifest_cannot_remove_anything_outside(run, tmp_path):
    run("build", *QUICK, "-o", tmp_path)
    folder = tmp_path / "mini-fits"
    (tmp_path / "copy.pdf").write_bytes((folder / "kit.pdf").read_bytes())
    manifest = json.loads((folder / "manifest.json").read_text())
    for name in ("../copy.pdf", str(tmp_path / "copy.pdf")):
        manifest["files"][name] = manifest["files"]["kit.pdf"]
    (folder / "manifest.json").write_text(json.dumps(manifest))
    run("build", *QUICK, "-o", tmp_path)
    assert (tmp_path / "copy.pdf").exists()
