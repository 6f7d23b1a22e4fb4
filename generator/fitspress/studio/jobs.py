"""Long work, off the server's thread: it reports as it goes, and stops when nobody is waiting."""

import asyncio
import json
import logging
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from starlette.requests import Request

from fitspress.problems import Problem, ProblemError
from fitspress.studio.messages import Json

FAULT = Problem(
    "system-error",
    "The studio ran into a fault of its own.",
    "Your work is kept. The terminal has the details.",
)
_PATIENCE = 0.05  # seconds between looks at whether the browser is still there


class Job:
    """What a piece of long work is handed."""

    def __init__(self) -> None:
        self.cancel = threading.Event()
        self._loop = asyncio.get_running_loop()
        self._reports: asyncio.Queue[Json | None] = asyncio.Queue()
        self._percent = -1

    def report(self, news: Json | None) -> None:
        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(self._reports.put_nowait, news)

    def progress(self, done: float, total: float) -> None:
        percent = int(100 * done / total) if total else 0
        if percent != self._percent:
            self._percent = percent
            self.report({"progress": percent})

    async def lines(
        self, work: Callable[["Job"], Json], request: Request, stopping: threading.Event
    ) -> AsyncIterator[str]:
        """A line of JSON for each report. The last has `done`, or `problems`."""
        # A daemon, because compilation cannot be cancelled and must not hold up Ctrl-C.
        threading.Thread(target=self._run, args=(work,), daemon=True).start()
        try:
            while not stopping.is_set() and not await request.is_disconnected():
                with suppress(TimeoutError):
                    async with asyncio.timeout(_PATIENCE):
                        news = await self._reports.get()
                    if news is None:
                        return
                    yield json.dumps(news) + "\n"
        finally:
            self.cancel.set()

    def _run(self, work: Callable[["Job"], Json]) -> None:
        try:
            self.report({**work(self), "done": True})
        except ProblemError as error:
            self.report({"problems": [problem.to_json() for problem in error.problems]})
        except Exception:
            if not self.cancel.is_set():
                logging.getLogger("uvicorn.error").exception("Work for the studio failed")
                self.report({"problems": [FAULT.to_json()]})
        self.report(None)
