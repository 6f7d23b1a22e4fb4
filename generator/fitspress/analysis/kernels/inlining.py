"""Functions that only kernels call, compiled no further than a kernel needs them.

`njit` would optimise each one, turn it into machine code, and do both again in each of its callers, for every
constant that it is passed. Here it is translated to LLVM's code once, and only whole kernels are finished.
Kernels pass arguments by position, and raise nothing.
"""

# mypy: allow-untyped-calls

from collections.abc import Callable
from copy import copy
from functools import cache
from typing import Any, TypeVar, get_args

from numba import types
from numba.core import compiler, ir, typed_passes, untyped_passes
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler_machinery import FunctionPass, PassManager, register_pass
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin

Function = TypeVar("Function", bound=Callable[..., Any])

_SIMPLE_TYPES = {int: types.int64, float: types.float64, bool: types.boolean, None: types.void}


@register_pass(mutates_CFG=False, analysis_only=False)
class _PlainExtremes(FunctionPass):
    """Replaces numba's `min` and `max`, which it compiles and links for each pair of types that they meet."""

    _name = "fitspress_plain_extremes"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        for block in state.func_ir.blocks.values():
            for assignment in block.find_insts(ir.Assign):
                if isinstance(named := assignment.value, ir.Global) and named.name in _EXTREMES:
                    named.value = _EXTREMES[named.name]
        return True


class PlainCompiler(compiler.CompilerBase):
    """numba's compiler without its passes for closures, `with`, `raise` and array expressions."""

    def define_pipelines(self) -> list[Any]:
        self.state.typingctx = _with_memory(self.state.typingctx)
        passes = PassManager("kernel")
        for step in (
            untyped_passes.TranslateByteCode,
            untyped_passes.FixupArgs,
            _PlainExtremes,
            untyped_passes.IRProcessing,
            untyped_passes.GenericRewrites,
            untyped_passes.ReconstructSSA,
            typed_passes.NopythonTypeInference,
            typed_passes.PreLowerStripPhis,
            typed_passes.IRLegalization,
            typed_passes.AnnotateTypes,
            typed_passes.NativeLowering,
            typed_passes.NoPythonBackend,
        ):
            passes.add_pass(step)
        passes.finalize()
        return [passes]


@cache
def _with_memory(typing_context: Any) -> Any:
    """numba works out the type of `a + b` anew at every use, and in every round of its inference."""
    resolve = cache(lambda function, arguments: typing_context.resolve_function_type(function, arguments, {}))
    twin = copy(typing_context)
    twin.resolve_function_type = lambda function, arguments, _named: resolve(function, tuple(arguments))
    return twin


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

    _declare(function, lambda arguments: result(*map(types.unliteral, arguments)), call)
    return function


def _declare(function: Any, signature_for: Callable[[Any], Any], generate: Callable[..., Any]) -> None:
    """Tell numba the signature of a call to `function`, and how to generate its code."""

    class Template(AbstractTemplate):
        key = function

        def generic(self, arguments: Any, _named: Any) -> Any:
            return signature_for(arguments)

    infer_global(function, types.Function(Template))
    lower_builtin(function, types.VarArg(types.Any))(generate)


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


def _extreme(comparison: str) -> Callable[..., Any]:
    """`min` for "<" and `max` for ">", of two or more numbers."""

    def function() -> None:
        """Only numba's name for the operation."""

    def signature_for(arguments: Any) -> Any:
        common = types.float64 if types.float64 in arguments else types.int64
        return common(*[common] * len(arguments))

    def generate(_context: Any, builder: Any, signature: Any, values: Any) -> Any:
        compare = builder.fcmp_ordered if signature.return_type == types.float64 else builder.icmp_signed
        best, *others = values
        for other in others:
            best = builder.select(compare(comparison, other, best), other, best)
        return best

    _declare(function, signature_for, generate)
    return function


_EXTREMES = {"min": _extreme("<"), "max": _extreme(">")}
