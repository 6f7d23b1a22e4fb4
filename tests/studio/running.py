"""A studio in a process of its own, and a browser for it. The benchmark and the picture use them too."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

NO_BROWSER = "No browser was found: install chromium, or set FITSPRESS_CHROMIUM to its path."


class Studio:
    def __init__(self, folder, *arguments, port=0):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "fitspress", "studio", "--no-browser", "--port", str(port), *arguments],
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        said = re.search(r"http://127\.0\.0\.1:(\d+)/", self.process.stdout.readline())
        assert said, self.stop()
        self.address, self.port = said[0], int(said[1])

    def stop(self):
        """Press Ctrl-C, and give what was written to stderr."""
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGINT)
        try:
            return self.process.communicate(timeout=60)[1]
        finally:
            self.process.kill()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        if self.process.returncode is None:
            errors = self.stop()
            assert "Traceback" not in errors, errors


def find_chromium():
    names = [os.environ.get("FITSPRESS_CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium():
    from playwright.sync_api import expect, sync_playwright

    assert find_chromium(), NO_BROWSER
    expect.set_options(timeout=120_000)  # the first run ever compiles the solver
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=["--disable-gpu"])
