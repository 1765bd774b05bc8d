"""Savings for a short process that is ours alone. Library code must not call these."""

import atexit
import gc
import sys

ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000


def collect_garbage_seldom() -> None:
    """Imports and numba make many lasting objects, which the collector would keep walking."""
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # or Python walks them all again as it exits


def do_without_pandas() -> None:
    """PyArrow imports pandas if it can, which takes longer than many a job's own work.

    A program that has already imported pandas keeps it.
    """
    sys.meta_path.insert(0, _NoPandas())


class _NoPandas:
    def find_spec(self, fullname: str, path: object, target: object = None) -> None:
        if fullname == "pandas":
            raise ModuleNotFoundError("Import pandas at the top of the script.", name=fullname)
