"""A limit on work that counts operations, not seconds, so that every machine stops alike."""

from wordkiln.core.progress import Progress

DEFAULT_BUDGET = 60
MAX_BUDGET = 1_000_000
OPERATIONS_PER_UNIT = 10**9  # about a second's worth


class Budget:
    def __init__(self, units: float, label: str) -> None:
        self.left = int(units * OPERATIONS_PER_UNIT)
        self._progress = Progress(f"{label}, work budget used", self.left)
        self._unreported = 0

    def spend(self, operations: int) -> None:
        self.left -= operations
        self._unreported += operations
        # A pause before the first whole unit is numba compiling, which "0% used" would not explain.
        if self._unreported >= OPERATIONS_PER_UNIT:
            self._progress.advance(self._unreported)
            self._unreported = 0
