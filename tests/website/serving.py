"""A plain file server with the site under a sub-path. The benchmark uses it too."""

import re
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SUB_PATH = "/some/where/"


class Host:
    """Sends no header but a file's type, length and date, and compresses nothing."""

    def __init__(self, folder):
        self.folder = folder
        self.sent = []  # each file's name and size
        self.missed = []
        self.online = True
        self.engine_may_load = threading.Event()
        self.engine_may_load.set()
        self.stalls_on = ()  # the endings of files for which it keeps the browser waiting
        self.lacks = ()  # the endings of files that it has lost
        self.pretty_urls = False  # it drops ".html" from addresses, and from the links in each page
        self._closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self._server.handle_error = lambda *_: None  # a browser hangs up on what it no longer needs
        self.address = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"

    def _handler(host):
        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                if self.path.endswith(".wasm"):
                    host.engine_may_load.wait()
                if self.path.endswith(host.stalls_on):
                    return host._closing.wait()
                if not host.online:
                    return  # the connection closes with no answer
                self.directory = str(host.folder)
                if not self.path.startswith(SUB_PATH) or self.path.endswith(host.lacks):
                    return self.send_error(404)
                self.path = self.path.removeprefix(SUB_PATH[:-1])
                if host.pretty_urls and (page := re.fullmatch(r"/(\w*)(\.html)?(\?.*)?", self.path)):
                    return self._send_prettily(*page.groups(""))
                super().do_GET()

            def _send_prettily(self, name, ending, query):
                if ending:
                    self.send_response(301)
                    self.send_header("Location", SUB_PATH + name.removeprefix("index") + query)
                    return self.end_headers()
                page = Path(host.folder, f"{name or 'index'}.html").read_text(encoding="utf-8")
                self.send_response(200)
                self.send_header("Content-Type", "text/html; charset=utf-8")
                self.end_headers()
                self.wfile.write(re.sub(r'href="(\w+)\.html(.*?)"', rf"href='{SUB_PATH}\1\2'", page).encode())

            def send_header(self, name, value):
                if name == "Content-Length":
                    host.sent.append((self.path[1:], int(value)))
                super().send_header(name, value)

            def send_error(self, *arguments):
                host.missed.append(self.path)
                super().send_error(*arguments)

            def log_message(self, *_):
                pass

        return Handler

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.engine_may_load.set()
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()
