"""Short names for the common kinds of array, and typed records for the kernels."""

from typing import Annotated, Any, get_type_hints

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Bytes = NDArray[np.uint8]

# The fields of a record.
Int8 = Annotated[int, np.int8]
Int16 = Annotated[int, np.int16]
Int32 = Annotated[int, np.int32]
Int64 = Annotated[int, np.int64]
UInt64 = Annotated[int, np.uint64]


def record_dtype(protocol: type) -> np.dtype[Any]:
    """The structured dtype with a protocol's fields, so that numba and mypy see the same ones.

    A kernel reads a record's fields as attributes. Plain Python must index it by their names.
    """
    hints = get_type_hints(protocol, include_extras=True)
    return np.dtype([(name, hint.__metadata__[0]) for name, hint in hints.items()], align=True)
