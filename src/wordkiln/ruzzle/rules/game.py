"""The rules of play: where a swipe may go, and what its length earns."""

from typing import NamedTuple

from wordkiln.ruzzle.rules.board import SIDE, TILES

SHORTEST_WORD = 2
LENGTH_BONUS = [5 * max(0, length - 4) for length in range(TILES + 1)]  # for each length of word
NEIGHBOURS = [
    [
        other
        for other in range(TILES)
        if max(abs(other // SIDE - tile // SIDE), abs(other % SIDE - tile % SIDE)) == 1
    ]
    for tile in range(TILES)
]


class Find(NamedTuple):
    word: str
    score: int
    path: tuple[int, ...]  # tiles 0 to 15, row by row
