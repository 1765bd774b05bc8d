"""Precision and recall of each SCOWL size against the list that a game really uses."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from wordkiln.stages.ruzzle.rules.board import Board
from wordkiln.stages.ruzzle.rules.game import Game
from wordkiln.stages.ruzzle.solve.solver import Solver


def agreement(
    scowl_sizes: Mapping[str, int], reference: list[str], boards: list[Board], game: Game
) -> Iterator[dict[str, Any]]:
    """Rows of `tables.AGREEMENT`. On boards, a word counts once for each board that holds it."""
    accepted = set(reference)
    words = game.playable([*scowl_sizes, *reference])
    words = [word for word in words if len(word) <= max(size.tiles for size in game.sizes)]
    scopes = {"all": words}
    if boards:
        solver = Solver(words, game)
        scopes["captures"] = [find.word for board in boards for find in solver.solve(board)]
    for scope, found in scopes.items():
        offered = Counter(scowl_sizes.get(word) for word in found)
        right = Counter(scowl_sizes.get(word) for word in found if word in accepted)
        scowl_words = shared = 0
        for size in sorted(set(scowl_sizes.values())):
            scowl_words += offered[size]
            shared += right[size]
            yield {
                "scope": scope,
                "scowl_size": size,
                "scowl_words": scowl_words,
                "reference_words": right.total(),
                "shared_words": shared,
                "precision": shared / scowl_words if scowl_words else None,
                "recall": shared / right.total() if right else None,
            }
