"""What the symbols in a maze's file stand for."""

from collections.abc import Mapping

from wordkiln.core.errors import UserError, suggest
from wordkiln.stages.pacman.maze.grid import DOOR, ENERGIZER, FLOOR, GHOST, PELLET, START, WALL

Legend = dict[str, str]  # from a cell of the file to our symbol for it
Symbols = Mapping[str, str | int]  # from a kind of tile to the user's symbols for it

KINDS = {
    "wall": WALL,
    "pellet": PELLET,
    "energizer": ENERGIZER,
    "floor": FLOOR,
    "start": START,
    "ghost": GHOST,
    "door": DOOR,
}
OURS = {symbol: symbol for symbol in KINDS.values()}
# Capsules need not be visited in Berkeley's search problems. Its ghosts may be numbered.
BERKELEY = {"%": WALL, ".": PELLET, "P": START, " ": FLOOR, "o": FLOOR}
BERKELEY |= dict.fromkeys("G1234", GHOST)


def legend_for(text: str, symbols: Symbols, *, is_table: bool) -> Legend:
    """The user's symbols, and for the rest either ours or Berkeley's.

    In a drawing each character is a symbol. In a table, commas part symbols such as `10,11`.
    """
    named: Legend = {}
    for kind, given in symbols.items():
        if kind not in KINDS:
            raise UserError(f"'{kind}' is not a kind of tile. {suggest(kind, KINDS)}")
        listed = str(given).split(",") if is_table else str(given).replace(",", "") or str(given)
        for symbol in (each.strip() or FLOOR for each in listed):
            if named.setdefault(symbol, KINDS[kind]) != KINDS[kind]:
                raise UserError(f"{symbol!r} is named for two kinds of tile. Keep one of them.")
    return (BERKELEY if text.count("%") > text.count(WALL) else OURS) | named


def describe(legend: Legend) -> str:
    """As in `'#' (wall), '.' (pellet)`."""
    kinds = ((kind, [cell for cell in legend if legend[cell] == KINDS[kind]]) for kind in KINDS)
    return ", ".join(f"{' or '.join(map(repr, cells))} ({kind})" for kind, cells in kinds if cells)
