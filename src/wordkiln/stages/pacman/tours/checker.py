"""Replay a route on the maze's text.

This shares no code with the solver, so a fault in the solver cannot hide here too.
"""

from collections.abc import Sequence

Tile = tuple[int, int]
OFFSETS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


class BadRouteError(Exception):
    """A route breaks the rules, or leaves its job undone."""


def check_route(rows: Sequence[str], tunnels: bool, problem: str, closed: bool, moves: str) -> None:
    """Raise BadRouteError unless the moves are legal and solve the problem."""
    symbols = {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}
    start = next(tile for tile, symbol in symbols.items() if symbol == "P")
    pellets = {tile for tile, symbol in symbols.items() if symbol in ".o"}

    def after(tile: Tile, move: str) -> Tile | None:
        row, column = tile[0] + OFFSETS[move][0], tile[1] + OFFSETS[move][1]
        target = (row % len(rows), column % len(rows[0])) if tunnels else (row, column)
        return None if symbols.get(target, "#") in "#-" or target == tile else target

    def neighbours(tile: Tile) -> set[Tile]:
        return {target for move in OFFSETS if (target := after(tile, move))}

    here, visited, taken = start, {start}, set()
    for number, move in enumerate(moves, 1):
        if move not in OFFSETS or not (there := after(here, move)):
            raise BadRouteError(f"move {number}, {move!r} from {here}, is not possible")
        taken |= {(here, there), (there, here)}
        visited.add(here := there)
    if closed and here != start:
        raise BadRouteError(f"the route ends at {here}, not at the start")

    if problem == "pellets":
        if missed := pellets - visited:
            raise BadRouteError(f"the pellet at {min(missed)} is not eaten")
        return
    if problem == "all_corridors":
        # If every way out of every visited tile was taken, nothing within reach is left.
        covered = visited
    else:
        covered = {tile for tile in pellets if len(neighbours(tile)) == 2}
        pending = list(covered)
        while pending:
            inside = {tile for tile in neighbours(pending.pop()) if len(neighbours(tile)) == 2}
            pending += inside - covered
            covered |= inside
    if untaken := {(tile, other) for tile in covered for other in neighbours(tile)} - taken:
        raise BadRouteError(f"the step {min(untaken)} is not taken")
