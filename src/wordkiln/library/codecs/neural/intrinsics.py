"""What numba must be taught for lanes.py: two types, and how to write a function in LLVM.

Nothing here runs in a kernel. It runs as one is compiled, and gives the instructions to put there.
"""

# Neither llvmlite nor numba's interface for extensions has types.
# mypy: disable-error-code="import-untyped, no-untyped-call, untyped-decorator"

import operator
from collections.abc import Callable
from functools import partial
from inspect import signature
from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl
from numba.core.types.common import SimpleIteratorType

LANES = 32

# LLVM's types.
INT32, INT64 = ir.IntType(32), ir.IntType(64)
VECTOR = ir.VectorType(INT32, LANES)

OPERATORS = {
    operator.add: "add",
    operator.iadd: "add",
    operator.sub: "sub",
    operator.mul: "mul",
    operator.lshift: "shl",
    operator.rshift: "ashr",
}
"""Those that a vector takes, with LLVM's instruction for each."""

Function = Callable[..., Any]


class Lanes(types.Type):
    """Numba's type for a vector."""

    def __init__(self) -> None:
        super().__init__("Lanes")


class SetBits(SimpleIteratorType):
    """Numba's type for a loop over some bits, which gives each one's place times `scale`.

    Its value is a pointer to the bits that are left.
    """

    def __init__(self, scale: int) -> None:
        self.scale = scale
        super().__init__(f"SetBits({scale})", types.int64)


extending.register_model(Lanes)(partial(extending.models.PrimitiveModel, be_type=VECTOR))
extending.register_model(SetBits)(
    partial(extending.models.PrimitiveModel, be_type=INT64.as_pointer())
)


def intrinsic(returns: types.Type) -> Callable[[Function], Function]:
    """Make a function for kernels out of one that writes its instructions.

    That one takes LLVM's builder, and then a value for each of the kernel's arguments. A number
    comes as 64 bits, and an array as numba's structure for it.
    """

    def decorate(emit: Function) -> Function:
        def lower(context: Any, builder: Any, call: Any, values: list[Any]) -> Any:
            unpacked = (
                context.make_array(kind)(context, builder, value)
                if isinstance(kind, types.Array)
                else value
                for kind, value in zip(call.args, values, strict=True)
            )
            emitted = emit(builder, *unpacked)
            return context.get_dummy_value() if returns is types.none else emitted

        def typed(_: Any, *kinds: types.Type) -> tuple[Any, Function]:
            return returns(*map(_widened, kinds)), lower

        typed.__signature__ = signature(emit)  # type: ignore[attr-defined]
        typed.__name__, typed.__doc__ = emit.__name__, emit.__doc__
        function: Function = extending.intrinsic(typed)
        return function

    return decorate


def broadcast(builder: Any, value: Any) -> Any:
    """A vector as it is, or a number in every lane."""
    if value.type == VECTOR:
        return value
    first = builder.insert_element(VECTOR(ir.Undefined), builder.trunc(value, INT32), INT32(0))
    return builder.shuffle_vector(first, first, VECTOR(None))


def _widened(kind: types.Type) -> types.Type:
    return types.int64 if isinstance(kind, types.Integer) else kind


@extending.lower_builtin("iternext", SetBits)
@iternext_impl(RefType.UNTRACKED)
def _next_bit(_: Any, builder: Any, call: Any, values: list[Any], result: Any) -> None:
    [iterator], [pointer] = call.args, values
    bits = builder.load(pointer)
    without_lowest = builder.and_(bits, builder.sub(bits, INT64(1)))
    builder.store(without_lowest, pointer)
    result.set_valid(cgutils.is_not_null(builder, bits))
    lowest = builder.cttz(bits, cgutils.false_bit)
    result.yield_(builder.mul(lowest, INT64(iterator.scale)))


def _define_operator(function: Function, instruction: str) -> None:
    """Between two vectors, or a vector and a number."""
    lanes = Lanes()

    def typed(left: types.Type, right: types.Type) -> Any:
        return lanes(_widened(left), _widened(right)) if lanes in (left, right) else None

    def lower(_: Any, builder: Any, call: Any, values: list[Any]) -> Any:
        return getattr(builder, instruction)(*(broadcast(builder, value) for value in values))

    extending.type_callable(function)(lambda _: typed)
    for kinds in ((lanes, lanes), (lanes, types.int64), (types.int64, lanes)):
        extending.lower_builtin(function, *kinds)(lower)


for _function, _instruction in OPERATORS.items():
    _define_operator(_function, _instruction)
