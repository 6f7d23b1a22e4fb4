"""The studio's calls in a web worker: what `studio/app.py` is to the local server."""

import concurrent.futures
import json
import logging
import sys
import threading
from collections.abc import Callable, Iterable
from functools import partial
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any
from urllib.parse import parse_qs, urlsplit


class _AtOnce(concurrent.futures.Executor):
    """A browser's Python has no threads, so work for another thread is done as it is handed over."""

    def __init__(self, *_workers: object, **_options: object) -> None:
        pass

    def submit(self, work: Callable[..., Any], /, *arguments: Any, **named: Any) -> Any:
        future: concurrent.futures.Future[Any] = concurrent.futures.Future()
        future.set_result(work(*arguments, **named))
        return future


class _NumbaModules(MetaPathFinder, Loader):
    """Each of numba's own modules can be imported, and has the names of the stand-in `numba.py`."""

    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        return ModuleSpec(name, self, is_package=True) if name.startswith("numba.") else None

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = vars(sys.modules["numba"])["__getattr__"]


def _fit_to_browser() -> None:
    vars(concurrent.futures)["ThreadPoolExecutor"] = _AtOnce
    threading.Thread.start = threading.Thread.run  # type: ignore[method-assign]
    sys.meta_path.insert(0, _NumbaModules())
    from fitspress.drawing.fonts import load_reportlab_without_pillow

    load_reportlab_without_pillow()  # which the site does not have


_fit_to_browser()

from page_painter import PagePainter, Unpainted  # type: ignore[import-not-found]  # noqa: E402

from fitspress.drawing.pictures.painter import use_painter  # noqa: E402
from fitspress.problems import ProblemError  # noqa: E402
from fitspress.products.editing import Workspace  # noqa: E402
from fitspress.studio.calls import JOBS, POSTS, Calls  # noqa: E402
from fitspress.studio.jobs import FAULT, Job, problems_json  # noqa: E402
from fitspress.studio.messages import Message  # noqa: E402

_CALLS = Calls(Workspace(None), {})
_JSON = "application/json"
_PAINTER = PagePainter()
use_painter(_PAINTER)


class _Cancel(threading.Event):
    def __init__(self, is_cancelled: Callable[[], bool]) -> None:
        super().__init__()
        self._is_cancelled = is_cancelled

    def is_set(self) -> bool:
        return self._is_cancelled()


def answer(
    address: str,
    body: str,
    send_line: Callable[[str], None],
    is_cancelled: Callable[[], bool],
    painted: Iterable[object] | None = None,
) -> tuple[int, str, object]:
    """The status, the media type and the content. Long work sends its content as lines, before it ends.

    With a status of 0, the content is the pictures to draw first. Ask again with them as `painted`.
    """
    if painted is None:
        _PAINTER.forget()
    else:
        _PAINTER.receive(painted)
    try:
        return _answer(address, body, send_line, _Cancel(is_cancelled))
    except Unpainted:
        return 0, "", _PAINTER.wanted()
    except ProblemError as error:
        return 400, _JSON, json.dumps(problems_json(error.problems)).encode()
    except Exception:
        logging.exception("A call of the studio failed")
        return 500, _JSON, json.dumps(problems_json([FAULT])).encode()


def _answer(
    address: str, body: str, send_line: Callable[[str], None], cancel: threading.Event
) -> tuple[int, str, bytes]:
    parts = urlsplit(address)
    match parts.path.split("/")[1:]:
        case ["api", name] if name in POSTS:
            return 200, _JSON, json.dumps(POSTS[name](_CALLS, Message.parse(body.encode()))).encode()
        case ["api", name] if name in JOBS:
            job = Job(lambda news: send_line(json.dumps(news) + "\n"), cancel)
            job.run(partial(JOBS[name], _CALLS, Message.parse(body.encode())))
            return 200, _JSON, b""
        case ["pdf", token, *page]:
            size = parse_qs(parts.query).get("size", [None])[0]
            if found := _CALLS.pdf_maker.fetch(token, int(page[0]) if page else None, size):
                return 200, *found
    return 404, "text/plain", b""
