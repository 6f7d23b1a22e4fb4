"""How kernels are compiled and cached, and the two machine instructions that numba does not offer."""

import logging
import signal
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from threading import current_thread, main_thread
from typing import Any, cast

from numba import njit, types
from numba.core import event
from numba.core.caching import FunctionCache
from numba.core.errors import NumbaError
from numba.extending import intrinsic

from fitspress.analysis.kernels.inlining import Function
from fitspress.analysis.kernels.plain_compiler import PlainCompiler

# Kernels allocate nothing, so they can do without reference counting, which would double their time.
_jit: Any = njit  # its own annotations leave these options out
_OPTIONS = {
    "nogil": True,
    "error_model": "numpy",
    "_nrt": False,
    "no_cfunc_wrapper": True,
    "pipeline_class": PlainCompiler,
}
_SOURCES = sorted(Path(__file__).parent.glob("*.py"))
_DIGEST = sha256(b"".join(path.read_bytes() for path in _SOURCES)).hexdigest()[:12]


def kernel(signature: Any) -> Callable[[Function], Function]:
    """A function that Python calls. It is compiled, or read from the cache, as its module is imported."""

    def compile_now(function: Function) -> Function:
        # numba notices edits to a kernel's own file alone; this name changes with any callee's too.
        function.__qualname__ = f"v{_DIGEST}.{function.__name__}"
        work = "the simulated players" if function.__module__.endswith(".playing") else "the solver"
        with _calling(partial(_announce, work), "numba:compile"), _signals_between_passes():
            try:
                return cast(Function, _cached(function, signature))
            except (RuntimeError, OSError):  # no folder can hold the cache, or the disk is full
                return cast(Function, _jit(signature, **_OPTIONS)(function))

    return compile_now


def _cached(function: Callable[..., Any], signature: Any) -> Any:
    try:
        return _jit(signature, cache=True, **_OPTIONS)(function)
    except NumbaError:
        raise
    except Exception:  # a damaged pickle can raise anything; with the index emptied, it is written again
        cast(Any, FunctionCache)(function).flush()
        return _jit(signature, cache=True, **_OPTIONS)(function)


def _calling(action: Callable[[], None], kind: str) -> AbstractContextManager[object]:
    """Call `action` whenever the compiler starts on work of that kind."""

    class Listener(event.Listener):
        def on_start(self, _event: object) -> None:
            action()

        def on_end(self, _event: object) -> None:
            pass

    return cast(AbstractContextManager[object], event.install_listener(kind, Listener()))


@contextmanager
def _signals_between_passes() -> Iterator[None]:
    """Hold Ctrl-C back until the compiler's next pass: raised in a callback from LLVM, it would be lost."""
    thread = current_thread()
    usual = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    handlers = {number: handler for number, handler in usual.items() if callable(handler)}
    held: list[Callable[[], object]] = []

    def deliver() -> None:
        while held and current_thread() is thread:
            held.pop()()

    if thread is not main_thread():  # no other is ever interrupted
        handlers = {}
    for number, handler in handlers.items():
        signal.signal(number, lambda *details, handler=handler: held.append(partial(handler, *details)))
    try:
        with _calling(deliver, "numba:run_pass"):
            yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        deliver()


@cache
def _announce(work: str) -> None:
    logging.getLogger("fitspress").warning(
        "Compiling %s for this computer. This takes a few seconds, and the result is kept.", work
    )


def _count_bits(_context: Any, _mask: Any) -> Any:
    return types.int64(types.int64), lambda _c, builder, _s, arguments: builder.ctpop(arguments[0])


def _lowest_bit(_context: Any, _mask: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), generate


count_bits = cast(Callable[[int], int], intrinsic(_count_bits))
lowest_bit = cast(Callable[[int], int], intrinsic(_lowest_bit))
"""The index of the lowest set bit; 64 for none."""
