"""Vectors of 32-bit integers for the kernels: `LANES` neighbours in a row of a matrix.

A network's rows are so short that a loop over one spends longer in starting than in adding, even
once LLVM has vectorised it. A vector stays in registers, and is far quicker to compile too. LLVM
splits it into whatever the processor has, and the arithmetic wraps alike on all of them.

Vectors take `+`, `-`, `*`, `<<` and `>>`, with each other or a number. Only kernels can use them,
and they leave out each function's `builder`. This is `sums[0] += 3 * weights[row]`:

    for column in vector_starts(width):
        add_to(sums, 0, column, 3 * load(weights, row, column))
"""

# Neither llvmlite nor numba's interface for extensions has types.
# mypy: disable-error-code="import-untyped, no-untyped-call"

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numpy.typing import DTypeLike, NDArray

from wordkiln.library.codecs.neural.intrinsics import (
    INT32,
    INT64,
    VECTOR,
    Lanes,
    SetBits,
    broadcast,
    intrinsic,
)
from wordkiln.library.codecs.neural.intrinsics import LANES as LANES

CACHE_LINE_BYTES = 64

Matrix = NDArray[np.int32]


def padded(count: int) -> int:
    """The next multiple of `LANES`."""
    return count + -count % LANES


def new_matrix(rows: int, columns: int, dtype: DTypeLike = np.int32) -> NDArray[Any]:
    """Zeros of four bytes, placed so that no vector straddles more cache lines than it must."""
    room = np.zeros(rows * columns + CACHE_LINE_BYTES, dtype)
    skipped = -room.ctypes.data % CACHE_LINE_BYTES // room.itemsize
    return room[skipped : skipped + rows * columns].reshape(rows, columns)


@intrinsic(Lanes())
def filled(builder: Any, number: Any) -> Any:
    """The number in every lane."""
    return broadcast(builder, number)


@intrinsic(Lanes())
def load(builder: Any, matrix: Any, row: Any, column: Any) -> Any:
    """The items from `column` on. The matrix must be contiguous, and no bound is checked."""
    return builder.load(_address(builder, matrix, row, column), align=4)


@intrinsic(types.none)
def store(builder: Any, matrix: Any, row: Any, column: Any, lanes: Any) -> None:
    builder.store(lanes, _address(builder, matrix, row, column), align=4)


@intrinsic(types.none)
def add_to(builder: Any, matrix: Any, row: Any, column: Any, lanes: Any) -> None:
    address = _address(builder, matrix, row, column)
    builder.store(builder.add(builder.load(address, align=4), lanes), address, align=4)


@intrinsic(types.int64)
def total(builder: Any, lanes: Any) -> Any:
    """The sum of the lanes, wrapped to 32 bits."""
    kind, name = ir.FunctionType(INT32, [VECTOR]), f"llvm.vector.reduce.add.v{LANES}i32"
    reduce = cgutils.get_or_insert_function(builder.module, kind, name)
    return builder.sext(builder.call(reduce, [lanes]), INT64)


@intrinsic(types.int64)
def above(builder: Any, left: Any, right: Any) -> Any:
    """A bit for each lane in which `left` is the greater. Either may be a number."""
    flags = builder.icmp_signed(">", broadcast(builder, left), broadcast(builder, right))
    return builder.zext(builder.bitcast(flags, ir.IntType(LANES)), INT64)


@intrinsic(Lanes())
def where(builder: Any, bits: Any, chosen: Any, other: Any) -> Any:
    """`chosen` in the lanes whose bits are set, and else `other`. Either may be a number."""
    flags = builder.trunc(bits, ir.IntType(LANES))
    flags = builder.bitcast(flags, ir.VectorType(ir.IntType(1), LANES))
    return builder.select(flags, broadcast(builder, chosen), broadcast(builder, other))


@intrinsic(Lanes())
def clipped(builder: Any, lanes: Any, lowest: Any, highest: Any) -> Any:
    for passes, limit in (("<", broadcast(builder, lowest)), (">", broadcast(builder, highest))):
        lanes = builder.select(builder.icmp_signed(passes, lanes, limit), limit, lanes)
    return lanes


@intrinsic(Lanes())
def looked_up(builder: Any, table: Any, places: Any) -> Any:
    """The item of a flat table at each lane's place."""
    found = VECTOR(ir.Undefined)
    for lane in map(INT32, range(LANES)):
        address = builder.gep(table.data, [builder.extract_element(places, lane)])
        found = builder.insert_element(found, builder.load(address), lane)
    return found


@intrinsic(SetBits(1))
def set_bits(builder: Any, bits: Any) -> Any:
    """To loop over the places of the bits that are set, lowest first."""
    return cgutils.alloca_once_value(builder, bits)


@intrinsic(SetBits(LANES))
def vector_starts(builder: Any, width: Any) -> Any:
    """As `range(0, width, LANES)`, which LLVM would unroll though it has only a step or two."""
    vectors = builder.udiv(builder.add(width, INT64(LANES - 1)), INT64(LANES))
    bit_for_each = builder.sub(builder.shl(INT64(1), vectors), INT64(1))
    return cgutils.alloca_once_value(builder, bit_for_each)


def _address(builder: Any, matrix: Any, row: Any, column: Any) -> Any:
    place = builder.add(builder.mul(row, builder.extract_value(matrix.shape, 1)), column)
    return builder.bitcast(builder.gep(matrix.data, [place]), VECTOR.as_pointer())
