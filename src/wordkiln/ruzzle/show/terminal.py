"""A reading, its best words and their swipes, as text."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from wordkiln.ruzzle.rules.board import SIDE, TILES, Board, capital
from wordkiln.ruzzle.rules.game import Find
from wordkiln.ruzzle.vision.reading import Reading

ARROWS = ("↖↑↗", "← →", "↙↓↘")
DIAGRAM_WIDTH = 24
BOLD, FAINT, GREEN_TILE, PLAIN = "\x1b[1m", "\x1b[2m", "\x1b[1;97;42m", "\x1b[0m"


def describe_reading(reading: Reading) -> str:
    lines = [f"{reading.status}: {reading.board or reading.reason}"]
    if board := reading.board:
        tiles = [
            f"{board.bonuses[tile]:>3}{capital(letter)}{'?' if tile in reading.doubtful else ' '}"
            for tile, letter in enumerate(board.letters)
        ]
        lines += [reading.reason] if reading.reason else []
        lines += ["", *("".join(tiles[at : at + SIDE]).rstrip() for at in range(0, TILES, SIDE))]
    return "\n".join(lines)


def describe_words(
    board: Board,
    finds: Sequence[Find],
    scowl_sizes: Mapping[str, int | None],
    *,
    top: int,
    width: int,
    colour: bool,
) -> str:
    """The diagrams of the best words, side by side within `width` columns."""
    total = sum(find.score for find in finds)
    lines = [f"{len(finds):,} {'word' if len(finds) == 1 else 'words'} worth {total:,}."]
    if finds[:top]:
        lines[0] += " Start at the letter in brackets."
    diagrams = [_diagram(board, find, scowl_sizes.get(find.word), colour) for find in finds[:top]]
    across = max(1, width // DIAGRAM_WIDTH)
    for first in range(0, len(diagrams), across):
        side_by_side = zip(*diagrams[first : first + across], strict=True)
        lines += ["", *("".join(parts).rstrip() for parts in side_by_side)]
    return "\n".join(lines)


def _diagram(board: Board, find: Find, scowl_size: int | None, colour: bool) -> list[str]:
    def styled(text: str, style: str) -> str:
        return f"{style}{text}{PLAIN}" if colour else text

    cells = [styled(" ·  ", FAINT)] * TILES
    for tile, following in pairwise([*find.path, find.path[-1]]):
        arrow = ARROWS[following // SIDE - tile // SIDE + 1][following % SIDE - tile % SIDE + 1]
        letter = capital(board.letters[tile])
        start = tile == find.path[0]
        cells[tile] = (
            styled(f"[{letter}]", GREEN_TILE) + arrow
            if start
            else styled(f" {letter}{arrow} ", BOLD)
        )
    title = f"{find.word} {find.score}"
    size = f" SCOWL {scowl_size}" if scowl_size else ""
    gap = " " * (DIAGRAM_WIDTH - 4 * SIDE)
    return [
        styled(title, BOLD) + styled(f"{size} ".ljust(DIAGRAM_WIDTH - len(title)), FAINT),
        *("".join(cells[at : at + SIDE]) + gap for at in range(0, TILES, SIDE)),
    ]
