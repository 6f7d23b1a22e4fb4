"""A studio in a process of its own, and a browser for it. The benchmark and the picture use them too."""

import asyncio
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager

PATIENCE = int(os.environ.get("FITSPRESS_PATIENCE", 120)) * 1000  # ms: the first run ever compiles the solver
NO_BROWSER = "No browser was found: install chromium, or set FITSPRESS_CHROMIUM to its path."


class Studio:
    def __init__(self, folder, *arguments, port=0, checkout=None):
        """`checkout` is another copy of the project to run."""
        self.process = subprocess.Popen(
            [sys.executable, "-m", "fitspress", "studio", "--no-browser", "--port", str(port), *arguments],
            cwd=folder,
            env=checkout and os.environ | {"PYTHONPATH": str(checkout / "generator")},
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
            self.process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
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


class Served:
    """A studio in a thread, which starts in a moment and whose answers can be held back.

    It leaves out the analysis that follows each edit, which would take most of a test's time.
    """

    def __init__(self, file):
        self.file, self.port, self.held = file, 0, set()

    def start(self):
        import uvicorn
        from starlette.responses import Response

        from fitspress.products.editing import Workspace
        from fitspress.studio.app import make_app

        listener = socket.create_server(("127.0.0.1", self.port))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.port = listener.getsockname()[1]
        self.address = f"http://127.0.0.1:{self.port}/"
        self._stopping = threading.Event()
        app = make_app(Workspace(self.file), {}, self.port, self._stopping)

        async def gate(scope, receive, send):
            name = scope["path"].removeprefix("/api/")
            while name in self.held:
                await asyncio.sleep(0.02)
            if name == "analysis":
                return await Response(b'{"done": true}\n')(scope, receive, send)
            await app(scope, receive, send)

        self._server = uvicorn.Server(uvicorn.Config(gate, log_level="error", lifespan="off", ws="none"))
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()

    def stop(self):
        self.held = set()
        self._stopping.set()
        self._server.should_exit = True
        self._thread.join()

    @contextmanager
    def holding(self, *names):
        self.held = set(names)
        yield
        self.held = set()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()


def find_chromium():
    names = [os.environ.get("FITSPRESS_CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium():
    from playwright.sync_api import expect, sync_playwright

    assert find_chromium(), NO_BROWSER
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=["--disable-gpu"])
