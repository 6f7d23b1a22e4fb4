"""numba's compiler, cut down to the plain Python that kernels are written in, which it compiles much sooner.

Kernels have no closures, `with`, `raise`, named arguments or array expressions. They take one item of a
contiguous array at a time, by indices that are never negative.
"""

# mypy: allow-untyped-calls

from collections.abc import Callable
from copy import copy
from functools import cache
from typing import Any

from numba import types
from numba.core import cgutils, compiler, ir, typed_passes, untyped_passes
from numba.core.compiler_machinery import FunctionPass, PassManager, register_pass
from numba.core.lowering import Lower
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin
from numba.np.arrayobj import load_item, store_item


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


class _PlainIndexing(Lower):
    """Reaches an array's item by one address, where numba builds a view and allows for a negative index."""

    def lower_expr(self, result: Any, expression: Any) -> Any:
        if expression.op == "getattr" and isinstance(result, types.NestedArray):
            record = expression.value.name
            offset, item = (
                self.typeof(record).offset(expression.attr),
                self.context.get_data_type(result.dtype),
            )
            model = self.context.data_model_manager[result]
            data = cgutils.get_record_member(self.builder, self.loadvar(record), offset, item)
            shape = self.context.get_value_type(model.get_type("shape"))(result.shape)
            array = model.set(self.builder, model.get_value_type()(None), data, "data")
            return model.set(self.builder, array, shape, "shape")
        return super().lower_expr(result, expression)

    def lower_getitem(self, result: Any, expression: Any, array: Any, index: Any, signature: Any) -> Any:
        if not isinstance(kind := self.typeof(array.name), types.Array):
            return super().lower_getitem(result, expression, array, index, signature)
        return load_item(self.context, self.builder, kind, self._address(array, index))

    def lower_setitem(self, array: Any, index: Any, value: Any, _signature: Any) -> None:
        kind = self.typeof(array.name)
        item = self.context.cast(self.builder, self.loadvar(value.name), self.typeof(value.name), kind.dtype)
        store_item(self.context, self.builder, kind, item, self._address(array, index))

    def _address(self, array: Any, index: Any) -> Any:
        builder, kind, index_kind = self.builder, self.typeof(array.name), self.typeof(index.name)
        model, whole = self.context.data_model_manager[kind], self.loadvar(array.name)
        wanted = types.UniTuple(types.intp, kind.ndim) if kind.ndim > 1 else types.intp
        indices = self.context.cast(builder, self.loadvar(index.name), index_kind, wanted)
        place, *others = cgutils.unpack_tuple(builder, indices) if kind.ndim > 1 else [indices]
        for axis, other in enumerate(others, 1):
            length = builder.extract_value(model.get(builder, whole, "shape"), axis)
            place = builder.add(builder.mul(place, length), other)
        return builder.gep(model.get(builder, whole, "data"), [place], inbounds=True)


@register_pass(mutates_CFG=True, analysis_only=False)
class _PlainLowering(typed_passes.NativeLowering):
    _name = "fitspress_plain_lowering"
    lowering_class = _PlainIndexing


class PlainCompiler(compiler.CompilerBase):
    """numba's compiler with only the passes that kernels need."""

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
            _PlainLowering,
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


def declare(function: Any, signature_for: Callable[[Any], Any], generate: Callable[..., Any]) -> None:
    """Tell numba the signature of a call to `function`, and how to generate its code."""

    class Template(AbstractTemplate):
        key = function

        def generic(self, arguments: Any, _named: Any) -> Any:
            return signature_for(arguments)

    infer_global(function, types.Function(Template))
    lower_builtin(function, types.VarArg(types.Any))(generate)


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

    declare(function, signature_for, generate)
    return function


_EXTREMES = {"min": _extreme("<"), "max": _extreme(">")}
