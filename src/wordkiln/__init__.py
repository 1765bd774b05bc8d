"""wordkiln's public Python API. Every other name in the package may change."""

import importlib
from typing import TYPE_CHECKING, Any

from wordkiln.core.bundle import project_snakefile, workflow_snakefile
from wordkiln.core.errors import UserError

if TYPE_CHECKING:
    from wordkiln.library.api import embed_words
    from wordkiln.stages.pacman.maze.reader import read_maze
    from wordkiln.stages.pacman.tours.solve import shortest_tour
    from wordkiln.stages.puzzles.api import make_puzzles, puzzle_sheet
    from wordkiln.stages.ruzzle.api import RuzzleSolver, read_ruzzle, solve_ruzzle
    from wordkiln.words.load import load_words
    from wordkiln.words.queries.api import find_words, why_word

__version__ = "0.2.0"
__all__ = [
    "RuzzleSolver",
    "UserError",
    "embed_words",
    "find_words",
    "load_words",
    "make_puzzles",
    "project_snakefile",
    "puzzle_sheet",
    "read_maze",
    "read_ruzzle",
    "shortest_tour",
    "solve_ruzzle",
    "why_word",
    "workflow_snakefile",
]

# Imported on first use, because the Snakefile imports this package and must stay light.
_MODULES = {
    "RuzzleSolver": "stages.ruzzle.api",
    "embed_words": "library.api",
    "find_words": "words.queries.api",
    "load_words": "words.load",
    "make_puzzles": "stages.puzzles.api",
    "puzzle_sheet": "stages.puzzles.api",
    "why_word": "words.queries.api",
    "read_maze": "stages.pacman.maze.reader",
    "read_ruzzle": "stages.ruzzle.api",
    "shortest_tour": "stages.pacman.tours.solve",
    "solve_ruzzle": "stages.ruzzle.api",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'wordkiln' has no attribute {name!r}")
    return getattr(importlib.import_module(f"wordkiln.{_MODULES[name]}"), name)
