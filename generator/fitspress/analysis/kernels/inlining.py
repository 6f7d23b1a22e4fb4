"""Functions that only kernels call, compiled no further than a kernel needs them.

`njit` would optimise each one, turn it into machine code, and do both again in each of its callers, for every
constant that it is passed. Here it is translated to LLVM's code once, and only whole kernels are finished.
"""

# mypy: allow-untyped-calls

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, get_args

from numba import types
from numba.core import compiler
from numba.core.codegen import JITCodeLibrary
from numba.core.registry import cpu_target

from fitspress.analysis.kernels.plain_compiler import PlainCompiler, declare

Function = TypeVar("Function", bound=Callable[..., Any])

_SIMPLE_TYPES = {int: types.int64, float: types.float64, bool: types.boolean, None: types.void}


class _UnfinishedCode(JITCodeLibrary):
    """LLVM code that is linked into kernels, and never run by itself."""

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


def inner(function: Function) -> Function:
    """Let kernels call `function`, which is inlined. It returns the type that its annotation names."""
    return _register(function, is_inlined=True)


def subroutine(function: Function) -> Function:
    """As `inner`, for a function that is too large to inline, or that calls itself."""
    return _register(function, is_inlined=False)


def _register(function: Function, *, is_inlined: bool) -> Function:
    result = _numba_type(function.__annotations__["return"])

    def call(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        if context.active_code_library.name == _library_name(function):
            return context.call_conv.call_function(builder, builder.function, result, signature.args, values)[
                1
            ]
        compiled = _translate(function, signature, is_inlined)
        context.add_linking_libs([compiled.library])
        return context.call_internal_no_propagate(builder, compiled.fndesc, signature, values)[1]

    declare(function, lambda arguments: result(*map(types.unliteral, arguments)), call)
    return function


def _numba_type(annotation: Any) -> Any:
    if members := get_args(annotation):
        return types.Tuple([_numba_type(member) for member in members])
    return _SIMPLE_TYPES[annotation]


def _library_name(function: Any) -> str:
    return f"{function.__module__}.{function.__name__}"


@cache
def _translate(function: Any, signature: Any, is_inlined: bool) -> Any:
    flags: Any = compiler.Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.forceinline, flags.error_model, flags.nrt = is_inlined, "numpy", False
    contexts = cpu_target.typing_context, cpu_target.target_context
    library = _UnfinishedCode(cpu_target.target_context.codegen(), _library_name(function))
    return compiler.compile_extra(
        *contexts, function, signature.args, signature.return_type, flags, {}, library, PlainCompiler
    )
