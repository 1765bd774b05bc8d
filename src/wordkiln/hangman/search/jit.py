"""How the hangman kernels are compiled."""

import zlib
from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit

from wordkiln.core.bundle import package_data

Function = TypeVar("Function", bound=Callable[..., Any])

SHARED_SOURCES = [
    package_data("hangman/search/lineup.py"),
    package_data("hangman/search/floors.py"),
    package_data("hangman/search/jit.py"),
    package_data("hangman/search/memo.py"),
    package_data("hangman/search/moves.py"),
]
SHARED_DIGEST = zlib.crc32(b"".join(path.read_bytes() for path in SHARED_SOURCES))


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It lets other threads run, and may not allocate."""
    return _compile(function)


def subroutine(function: Function) -> Function:
    """Compile a function that only kernels call, which takes half as long."""
    return _compile(function, no_cpython_wrapper=True)


def _compile(function: Function, **options: Any) -> Function:
    # Numba's cache watches a function's own file alone, but files it under the function's name:
    # so a new name stops a kernel from keeping an old copy of a subroutine from another file.
    function.__qualname__ += f"_{SHARED_DIGEST:08x}"
    # With its runtime on, numba would count references to every array of a lineup at every call.
    options |= {"nogil": True, "_nrt": False, "no_cfunc_wrapper": True, "error_model": "numpy"}
    return cast(Function, njit(cache=True, **options)(function))
