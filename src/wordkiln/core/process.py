"""A saving for a short process that is ours alone. Library code must not call it."""

import atexit
import gc

ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000


def collect_garbage_seldom() -> None:
    """Imports and numba make many lasting objects, which the collector would keep walking."""
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # or Python walks them all again as it exits
