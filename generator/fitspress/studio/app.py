"""The studio's addresses."""

import asyncio
import json
import threading
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, get_args

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response, StreamingResponse
from starlette.routing import BaseRoute, Route
from starlette.types import ASGIApp

from fitspress.drawing.fonts import font_file
from fitspress.drawing.scene import Weight
from fitspress.problems import ProblemError
from fitspress.products.editing import Workspace
from fitspress.studio.art_files import ART_FILES
from fitspress.studio.calls import GETS, JOBS, POSTS, Calls
from fitspress.studio.guards import Guard, refused
from fitspress.studio.jobs import FAULT, Job
from fitspress.studio.messages import Json, Message
from fitspress.studio.printing import PdfMaker

_STATIC = Path(__file__).parent / "static"
# Stated here because Windows often has the wrong type on record for scripts, which browsers then refuse.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_PATIENCE = 0.05  # seconds between looks at whether the browser is still there
_LASTING = {"Cache-Control": "private, max-age=3600"}


def make_app(
    workspace: Workspace,
    settings: Mapping[str, Any],
    port: int,
    stopping: threading.Event,
    flags: Sequence[str] = (),
) -> ASGIApp:
    calls = Calls(workspace, settings, ["--port", str(port), *flags])
    routes: list[BaseRoute] = [
        *(_get(name, partial(call, calls)) for name, call in GETS.items()),
        *(_post(name, partial(call, calls)) for name, call in POSTS.items()),
        *(_job(name, partial(call, calls), stopping) for name, call in JOBS.items()),
        _file("/", _STATIC / "index.html"),
        *(
            _file(f"/static/{path.relative_to(_STATIC).as_posix()}", path)
            for path in _STATIC.glob("*/*")
            if path.suffix in _TYPES
        ),
        *(_file(f"/fonts/{weight}.ttf", font_file(weight)) for weight in get_args(Weight)),
        Route("/art/{name:path}", _art),
        Route("/pdf/{token}", partial(_pdf, calls.pdf_maker)),
        Route("/pdf/{token}/{page:int}", partial(_pdf, calls.pdf_maker)),
    ]
    handlers: dict[Any, Any] = {
        ProblemError: lambda _, error: refused(400, error.problems),
        ClientDisconnect: lambda *_: Response(status_code=400),
        Exception: lambda *_: refused(500, [FAULT]),
    }
    return Guard(Starlette(routes=routes, exception_handlers=handlers), port)


def _answer(document: Json) -> Response:
    # Escaped to ASCII, since a file's name need not be valid Unicode.
    return Response(json.dumps(document), media_type="application/json")


def _get(name: str, call: Callable[[], Json]) -> Route:
    return Route(f"/api/{name}", lambda _: _answer(call()))


def _post(name: str, call: Callable[[Message], Json]) -> Route:
    async def endpoint(request: Request) -> Response:
        return _answer(await run_in_threadpool(call, Message.parse(await request.body())))

    return Route(f"/api/{name}", endpoint, methods=["POST"])


def _job(name: str, call: Callable[[Message, Job], Json], stopping: threading.Event) -> Route:
    async def endpoint(request: Request) -> Response:
        work = partial(call, Message.parse(await request.body()))
        return StreamingResponse(_lines(work, request, stopping), media_type="application/x-ndjson")

    return Route(f"/api/{name}", endpoint, methods=["POST"])


async def _lines(
    work: Callable[[Job], Json], request: Request, stopping: threading.Event
) -> AsyncIterator[str]:
    """A line of JSON for each report of the work, which runs off the server's thread."""
    loop, reports = asyncio.get_running_loop(), asyncio.Queue[Json | None]()

    def report(news: Json | None) -> None:
        with suppress(RuntimeError):  # the server has stopped
            loop.call_soon_threadsafe(reports.put_nowait, news)

    def run() -> None:
        job.run(work)
        report(None)

    job = Job(report, threading.Event())
    # A daemon, because compilation cannot be cancelled and must not hold up Ctrl-C.
    threading.Thread(target=run, daemon=True).start()
    try:
        while not stopping.is_set() and not await request.is_disconnected():
            with suppress(TimeoutError):
                async with asyncio.timeout(_PATIENCE):
                    news = await reports.get()
                if news is None:
                    return
                yield json.dumps(news) + "\n"
    finally:
        job.cancel.set()


def _file(address: str, path: Path) -> Route:
    headers = _LASTING if path.suffix == ".ttf" else None
    return Route(address, lambda _: FileResponse(path, headers=headers, media_type=_TYPES[path.suffix]))


def _art(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in ART_FILES:
        raise HTTPException(404)
    headers = _LASTING if name.startswith("mark/") else None
    return Response(ART_FILES[name](), headers=headers, media_type=_TYPES[Path(name).suffix])


def _pdf(pdf_maker: PdfMaker, request: Request) -> Response:
    page = request.path_params.get("page")
    found = pdf_maker.fetch(request.path_params["token"], page, request.query_params.get("size"))
    if found is None:
        raise HTTPException(404)
    return Response(found[1], headers=_LASTING if page else None, media_type=found[0])
