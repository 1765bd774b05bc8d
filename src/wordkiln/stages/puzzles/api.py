"""`make_puzzles` and `puzzle_sheet`, of the public API."""

from collections.abc import Iterable
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.stages.puzzles.make import fill_order
from wordkiln.stages.puzzles.order import Order
from wordkiln.stages.puzzles.puzzle import Puzzle
from wordkiln.stages.puzzles.sheet import sheet_of
from wordkiln.stages.puzzles.stock import Stock
from wordkiln.words.language import Language, load_language
from wordkiln.words.letters import MAX_WORD_LENGTH, is_phrase
from wordkiln.words.load import words_as_given
from wordkiln.words.phrases import tidy


def make_puzzles(
    kind: str,
    words: Iterable[str] | None = None,
    *,
    count: int | None = None,
    seed: int = 0,
    length: int | None = None,
    min_answers: int | None = None,
    max_answers: int | None = None,
    size: int | str | None = None,
    directions: str | list[str] | None = None,
    per_grid: int | None = None,
    dictionary: str = "standard",
    language: str | None = None,
) -> list[Puzzle]:
    """Checked puzzles of one kind, as `wordkiln puzzles` makes them.

    They are made from `words` if those are given, and otherwise from `dictionary` or the
    language's lexicon.
    """
    order = Order(kind, count, seed, length, min_answers, max_answers, size, directions, per_grid)
    order.check()
    rules = load_language(language)
    if words is None:
        return fill_order(order, Stock.of_dictionary(dictionary, rules))
    return fill_order(order, Stock.of_list(_phrases(words, rules), rules))


def puzzle_sheet(puzzles: Iterable[Puzzle], title: str = "") -> str:
    """The text of an HTML file to print or to play, with its key."""
    puzzles = list(puzzles)
    if len({(puzzle.kind, puzzle.language) for puzzle in puzzles}) != 1:
        raise UserError("A sheet needs puzzles, all of one kind and one language.")
    return sheet_of(puzzles, load_language(puzzles[0].language), title)


def _phrases(words: Iterable[str], language: Language) -> list[str]:
    if isinstance(words, str | bytes | Path) or hasattr(words, "columns"):
        next(words_as_given(words))  # which refuses these, and says what to give
    phrases = []
    for word in words:
        phrase = language.lower(tidy(word, language.alphabet)) if isinstance(word, str) else ""
        if not is_phrase(phrase) or len(phrase) > MAX_WORD_LENGTH:
            raise UserError(f"{word!r:.80} is not a word or a phrase. Leave it out.")
        phrases.append(phrase)
    if not phrases:
        raise UserError("The list of words is empty. For the dictionary's, give None.")
    return phrases
