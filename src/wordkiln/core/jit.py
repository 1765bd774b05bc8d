"""The one way to compile a hot loop: `@kernel`."""

import inspect
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar, cast, overload

import numba
from numba.core import event

from wordkiln.core.cache import cache_folder, is_writable
from wordkiln.core.fingerprint import fingerprint
from wordkiln.core.progress import show_progress

Function = TypeVar("Function", bound=Callable[..., Any])


@overload
def kernel(function: Function, /) -> Function: ...
@overload
def kernel(
    *, inline: bool = ..., inner: bool = ..., allocates: bool = ...
) -> Callable[[Function], Function]: ...
def kernel(
    function: Any = None, /, *, inline: bool = False, inner: bool = False, allocates: bool = True
) -> Any:
    """Compile with numba. Other threads run meanwhile, and division by zero is not checked.

    `inline` puts the body into each caller. `inner` says that only kernels call it, which halves
    the time to compile. Without `allocates` it can make no array, and spares the counting of
    references to those that it is given.
    """
    options = {
        "nogil": True,
        "error_model": "numpy",
        "inline": "always" if inline else "never",
        "no_cfunc_wrapper": True,
        "no_cpython_wrapper": inner,
        "_nrt": allocates,
    }
    return _compile(function, options) if function else partial(_compile, options=options)


def _compile(function: Function, options: dict[str, Any]) -> Function:
    folder = _machine_code_folder(Path(inspect.getfile(function)))
    # Numba reads this setting as it decorates, and the user's own kernels must keep theirs.
    config: Any = numba.config
    users_folder, config.CACHE_DIR = config.CACHE_DIR, str(folder or "")
    try:
        return cast(Function, numba.njit(cache=folder is not None, **options)(function))
    finally:
        config.CACHE_DIR = users_folder


@cache
def _machine_code_folder(source: Path) -> Path | None:
    """None if the cache cannot be written, and then every process compiles for itself.

    Numba watches a function's own file alone, though it bakes in constants and kernels from others.
    So each state of all that the file imports gets a folder of its own.
    """
    return (root := _kernel_cache()) and root / f"{source.stem}-{fingerprint(source)}"


@cache
def _kernel_cache() -> Path | None:
    root = Path(getattr(numba.config, "CACHE_DIR", "") or cache_folder() / "kernels")
    return root if is_writable(root) else None


class _Announcer(event.Listener):
    has_spoken = False

    def on_start(self, event: Any) -> None:
        if not self.has_spoken:
            fate = "Later runs will reuse it" if _kernel_cache() else "The cache cannot be written"
            show_progress(f"Compiling the search. {fate}.")
        self.has_spoken = True

    def on_end(self, event: Any) -> None:
        pass


def announce_compiling() -> AbstractContextManager[object]:
    """Says nothing if every kernel comes from the cache."""
    return event.install_listener("numba:compile", _Announcer())
