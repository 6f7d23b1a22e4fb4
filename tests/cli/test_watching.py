"""`build --watch`, as a process of its own beside an editor."""

import json
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from threading import Timer

import pytest

from fitspress.cli import watching
from tests.spec.samples import ONE, POCKET


@contextmanager
def watcher(folder, *arguments):
    """Gives a function that waits until the command is idle again, and returns what it said meanwhile."""
    command = [sys.executable, "-u", "-m", "fitspress", "build", *arguments, "--watch", "--format", "pdf"]
    with subprocess.Popen(
        command,
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        give_up = Timer(120, process.kill)
        give_up.start()

        def said():
            lines = []
            for line in process.stdout:
                if line.startswith("Watching"):
                    return "".join(lines)
                lines.append(line)
            pytest.fail(f"The command ended: {''.join(lines)}")

        try:
            yield said
            process.send_signal(signal.SIGINT)
            assert process.stdout.read().strip() == "Stopped watching."
            assert process.wait() == 0
        finally:
            give_up.cancel()
            process.kill()


def save_by_renaming(path, text):
    draft = path.with_name("draft.swp")
    draft.write_text(text)
    draft.replace(path)


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_every_kind_of_save_rebuilds_and_a_broken_one_keeps_the_output(tmp_path):
    board, game, kit = tmp_path / "one.toml", tmp_path / "games/pocket.toml", tmp_path / "output/one/kit.pdf"
    text = 'game = "games/pocket.toml"\n' + ONE
    board.write_text(text)
    with watcher(tmp_path, "one.toml") as said:
        assert "missing-file" in said()

        game.parent.mkdir()
        save_by_renaming(game, POCKET)
        assert "Print " in said()

        for name in ("Harbour", "Bay"):  # twice, since a renamed file is a new one to the system
            save_by_renaming(board, f'name = "{name}"\n{text}')
            said()
            assert name in {
                part["name"] for part in json.loads(kit.with_name("manifest.json").read_text())["parts"]
            }

        good = kit.read_bytes()
        with board.open("a") as file:
            file.write("oops = 1\n")
        assert "unknown-key" in said()
        assert kit.read_bytes() == good

        save_by_renaming(board, f'name = "Bay"\n{text}')
        said()
        save_by_renaming(game, POCKET + "[scoring]\ndot = -7\n")
        assert "dot = -7" in said()
        assert kit.read_bytes() != good


def test_a_save_made_during_a_build_is_not_missed(tmp_path):
    path = Path(tmp_path, "a.toml")
    path.write_text("first")
    seen = []

    def work(reader):
        seen.append(reader(path))
        if len(seen) == 2:
            raise KeyboardInterrupt
        path.write_text("second")

    watching.watch(work)
    assert seen == [b"first", b"second"]
