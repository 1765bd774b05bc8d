"""The sheet's HTML."""

import hashlib
from collections.abc import Callable, Sequence
from functools import cache, partial

from wordkiln.core.bundle import bundled
from wordkiln.core.pages import render_page
from wordkiln.report.sheet.cards import Answer, Card, card_of
from wordkiln.report.sheet.paper import paper_for
from wordkiln.report.sheet.puzzles import HARDEST, Puzzle
from wordkiln.report.sheet.seal import sealed
from wordkiln.report.sheet.writing import (
    capitals,
    evident_language,
    face,
    script_of_words,
    spellings,
    texts_for,
)
from wordkiln.words.language import Language
from wordkiln.words.letters import MARKS

FOLDER = bundled("web/sheet")


def sheet_page(title: str, language: Language, puzzles: Sequence[Puzzle]) -> str:
    """The puzzles are of one kind. With no title, the sheet has that kind's name."""
    cards = [card_of(puzzle, language) for puzzle in puzzles]
    evident = evident_language(language, cards)
    texts, script = texts_for(evident)
    frame = {"title": title, "language": script.tag, "direction": script.direction, "text": texts}
    if not puzzles:
        return sealed(render_page(FOLDER / "empty.html", frame))
    paper = paper_for(cards)
    game = {
        "kind": cards[0].kind,
        "texts": texts,
        "spellings": spellings(language, cards),
        "puzzles": [_to_play(card, language) for card in cards],
    }
    values = {
        "words": script_of_words(evident, cards),
        "kind": cards[0].kind,
        "cards": cards,
        "paper": paper,
        "hardest": HARDEST,
        "marks": MARKS,
        "game": game | {"id": hashlib.sha256(repr(game["puzzles"]).encode()).hexdigest()[:16]},
    }
    filters: dict[str, Callable[[str], str]] = {
        "capitals": partial(capitals, language=language),
        "face": cache(partial(face, language=language)),
        "in_play": language.in_play,
    }
    return sealed(render_page(FOLDER / "sheet.html", frame | values, filters=filters))


def _to_play(card: Card, language: Language) -> dict[str, object]:
    """A `PuzzleData` of web/sheet/puzzle.js."""
    places = [(y, x) for y, row in enumerate(card.rows) for x, tile in enumerate(row) if tile]
    numbers = {place: number for number, place in enumerate(places)}

    def described(answer: Answer) -> dict[str, object]:
        fields = {
            "word": answer.word,
            "shown": capitals(answer.word, language),
            "tiles": [numbers[row, column] for row, column in answer.cells],
            "score": answer.score,
            "isPangram": answer.is_pangram,
            "isExtra": answer.is_extra,
        }
        return {name: value for name, value in fields.items() if value}

    tiles = zip(card.tiles, places, strict=True)
    return {
        "tiles": [(language.written(tile.letters), *place) for tile, place in tiles],
        "answers": list(map(described, card.answers)),
        "shortest": card.shortest,
    }
