"""Vectors of 32-bit integers for the kernels: `LANES` neighbours in a row of a matrix.

A network's rows are so short that a loop over one spends longer in starting than in adding, even
once LLVM has vectorised it. A vector stays in registers, and is far quicker to compile too. LLVM
splits it into whatever the processor has, and the arithmetic wraps alike on all of them.

Vectors take `+`, `-`, `*`, `<<` and `>>`, with each other or a number. Only kernels can use them.
"""

# Neither llvmlite nor numba's interface for extensions has types.
# mypy: disable-error-code="import-untyped, no-untyped-call, untyped-decorator"

import operator
from collections.abc import Callable
from functools import partial
from inspect import signature
from typing import Any

import numpy as np
from llvmlite import ir
from numba import extending, types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl
from numba.core.types.common import SimpleIteratorType
from numpy.typing import DTypeLike, NDArray

LANES = 32
CACHE_LINE_BYTES = 64

Matrix = NDArray[np.int32]
Operation = Callable[..., Any]

_ITEM = ir.IntType(32)
_VECTOR = ir.VectorType(_ITEM, LANES)


class _LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__("Lanes")


class _SetBits(SimpleIteratorType):
    """Its state is a pointer to the bits that are left. It gives each one's place times `scale`."""

    def __init__(self, scale: int) -> None:
        self.scale = scale
        super().__init__(f"SetBits({scale})", types.int64)


for _kind, _llvm in ((_LanesType, _VECTOR), (_SetBits, ir.IntType(64).as_pointer())):
    extending.register_model(_kind)(partial(extending.models.PrimitiveModel, be_type=_llvm))

_LANES = _LanesType()


def padded(count: int) -> int:
    """The next multiple of `LANES`."""
    return count + -count % LANES


def new_matrix(rows: int, columns: int, dtype: DTypeLike = np.int32) -> NDArray[Any]:
    """Zeros of four bytes, placed so that no vector straddles more cache lines than it must."""
    room = np.zeros(rows * columns + CACHE_LINE_BYTES, dtype)
    skipped = -room.ctypes.data % CACHE_LINE_BYTES // room.itemsize
    return room[skipped : skipped + rows * columns].reshape(rows, columns)


def _operation(result: types.Type) -> Callable[[Operation], Operation]:
    """Make a kernel's function of one that writes its LLVM, given the builder and the values.

    A number comes as 64 bits, and an array as numba's structure for it.
    """

    def decorate(emit: Operation) -> Operation:
        def lower(context: Any, builder: Any, call: Any, values: list[Any]) -> Any:
            unpacked = (
                context.make_array(kind)(context, builder, value)
                if isinstance(kind, types.Array)
                else value
                for kind, value in zip(call.args, values, strict=True)
            )
            emitted = emit(builder, *unpacked)
            return context.get_dummy_value() if result is types.none else emitted

        def typed(_: Any, *kinds: types.Type) -> tuple[Any, Operation]:
            return result(*map(_widened, kinds)), lower

        typed.__signature__ = signature(emit)  # type: ignore[attr-defined]
        typed.__name__, typed.__doc__ = emit.__name__, emit.__doc__
        operation: Operation = extending.intrinsic(typed)
        return operation

    return decorate


def _widened(kind: types.Type) -> types.Type:
    return types.int64 if isinstance(kind, types.Integer) else kind


@_operation(_LANES)
def filled(builder: Any, number: Any) -> Any:
    """The number in every lane."""
    return _vector(builder, number)


@_operation(_LANES)
def load(builder: Any, matrix: Any, row: Any, column: Any) -> Any:
    """The items from `column` on. The matrix must be contiguous, and no bound is checked."""
    return builder.load(_address(builder, matrix, row, column), align=4)


@_operation(types.none)
def store(builder: Any, matrix: Any, row: Any, column: Any, lanes: Any) -> None:
    builder.store(lanes, _address(builder, matrix, row, column), align=4)


@_operation(types.none)
def add_to(builder: Any, matrix: Any, row: Any, column: Any, lanes: Any) -> None:
    address = _address(builder, matrix, row, column)
    builder.store(builder.add(builder.load(address, align=4), lanes), address, align=4)


@_operation(types.int64)
def total(builder: Any, lanes: Any) -> Any:
    """The sum of the lanes, wrapped to 32 bits."""
    kind, name = ir.FunctionType(_ITEM, [_VECTOR]), f"llvm.vector.reduce.add.v{LANES}i32"
    reduce = cgutils.get_or_insert_function(builder.module, kind, name)
    return builder.sext(builder.call(reduce, [lanes]), ir.IntType(64))


@_operation(types.int64)
def above(builder: Any, left: Any, right: Any) -> Any:
    """A bit for each lane in which `left` is the greater. Either may be a number."""
    flags = builder.icmp_signed(">", _vector(builder, left), _vector(builder, right))
    return builder.zext(builder.bitcast(flags, ir.IntType(LANES)), ir.IntType(64))


@_operation(_LANES)
def where(builder: Any, bits: Any, chosen: Any, other: Any) -> Any:
    """`chosen` in the lanes whose bits are set, and else `other`. Either may be a number."""
    flags = builder.trunc(bits, ir.IntType(LANES))
    flags = builder.bitcast(flags, ir.VectorType(ir.IntType(1), LANES))
    return builder.select(flags, _vector(builder, chosen), _vector(builder, other))


@_operation(_LANES)
def clipped(builder: Any, lanes: Any, lowest: Any, highest: Any) -> Any:
    for passes, limit in (("<", _vector(builder, lowest)), (">", _vector(builder, highest))):
        lanes = builder.select(builder.icmp_signed(passes, lanes, limit), limit, lanes)
    return lanes


@_operation(_LANES)
def looked_up(builder: Any, table: Any, places: Any) -> Any:
    """The item of a flat table at each lane's place."""
    found = _VECTOR(ir.Undefined)
    for lane in map(_ITEM, range(LANES)):
        address = builder.gep(table.data, [builder.extract_element(places, lane)])
        found = builder.insert_element(found, builder.load(address), lane)
    return found


@_operation(_SetBits(1))
def set_bits(builder: Any, bits: Any) -> Any:
    """To loop over the places of the bits that are set, lowest first."""
    return cgutils.alloca_once_value(builder, bits)


@_operation(_SetBits(LANES))
def vector_starts(builder: Any, width: Any) -> Any:
    """As `range(0, width, LANES)`, which LLVM would unroll though it has only a step or two."""
    one = width.type(1)
    count = builder.udiv(builder.add(width, width.type(LANES - 1)), width.type(LANES))
    return cgutils.alloca_once_value(builder, builder.sub(builder.shl(one, count), one))


@extending.lower_builtin("iternext", _SetBits)
@iternext_impl(RefType.UNTRACKED)
def _next_bit(_: Any, builder: Any, call: Any, values: list[Any], result: Any) -> None:
    bits = builder.load(values[0])
    builder.store(builder.and_(bits, builder.sub(bits, bits.type(1))), values[0])
    result.set_valid(cgutils.is_not_null(builder, bits))
    result.yield_(builder.mul(builder.cttz(bits, cgutils.false_bit), bits.type(call.args[0].scale)))


def _address(builder: Any, matrix: Any, row: Any, column: Any) -> Any:
    place = builder.add(builder.mul(row, builder.extract_value(matrix.shape, 1)), column)
    return builder.bitcast(builder.gep(matrix.data, [place]), _VECTOR.as_pointer())


def _vector(builder: Any, value: Any) -> Any:
    """A vector as it is, or a number in every lane."""
    if value.type == _VECTOR:
        return value
    first = builder.insert_element(_VECTOR(ir.Undefined), builder.trunc(value, _ITEM), _ITEM(0))
    return builder.shuffle_vector(first, first, _VECTOR(None))


def _define(operation: Operation, instruction: str) -> None:
    def result(left: types.Type, right: types.Type) -> Any:
        return _LANES(_widened(left), _widened(right)) if _LANES in (left, right) else None

    def lower(_: Any, builder: Any, call: Any, values: list[Any]) -> Any:
        return getattr(builder, instruction)(*(_vector(builder, value) for value in values))

    extending.type_callable(operation)(lambda _: result)
    for kinds in ((_LANES, _LANES), (_LANES, types.int64), (types.int64, _LANES)):
        extending.lower_builtin(operation, *kinds)(lower)


_define(operator.add, "add")
_define(operator.iadd, "add")
_define(operator.sub, "sub")
_define(operator.mul, "mul")
_define(operator.lshift, "shl")
_define(operator.rshift, "ashr")
