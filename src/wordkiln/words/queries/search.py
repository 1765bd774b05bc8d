"""Answer a query from a dictionary's table or a plain list, with the commonest words first."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from wordkiln.core.errors import UserError
from wordkiln.words.language import Language
from wordkiln.words.queries.query import Query
from wordkiln.words.tables import DICTIONARY


class Match(NamedTuple):
    """As in a dictionary's table. What is not known is None."""

    word: str
    length: int
    zipf: float | None
    lemma: str | None
    count: int | None  # type: ignore[assignment]
    scowl_size: int | None


def search_table(table: Path, query: Query, language: Language) -> list[Match]:
    columns = DICTIONARY.read(table, *Match._fields)
    places = query.spelled_right(columns["word"], language)
    chosen = (map(columns[name].__getitem__, places) for name in Match._fields)
    matches = list(map(Match._make, zip(*chosen, strict=True)))
    return _ranked(matches, query, "Give the dictionary a `language`, and build it again.")


def search_list(counts: Mapping[str, int | None], query: Query, language: Language) -> list[Match]:
    """Commonness and base forms are slow to look up, so only the matches get them."""
    from wordkiln.words.usage import lemmas, zipfs

    listed = list(counts)
    words = [listed[place] for place in query.spelled_right(listed, language)]
    unknown = [None] * len(words)
    rows = zip(
        words, zipfs(words, language) or unknown, lemmas(words, language) or unknown, strict=True
    )
    matches = [
        Match(word, len(word), zipf, lemma, counts[word], None) for word, zipf, lemma in rows
    ]
    remedy = f"There are none for {language.name}." if language.code else "Name their language."
    return _ranked(matches, query, remedy)


def _ranked(matches: list[Match], query: Query, remedy: str) -> list[Match]:
    if query.min_zipf is not None:
        if any(match.zipf is None for match in matches):
            raise UserError(f"The words have no Zipf values to filter by. {remedy}")
        matches = [match for match in matches if (match.zipf or 0) >= query.min_zipf]
    if query.base_forms:
        if any(match.lemma is None for match in matches):
            raise UserError(f"The words have no base forms to filter by. {remedy}")
        matches = [match for match in matches if match.lemma == match.word]
    return sorted(matches, key=_rarity)


def _rarity(match: Match) -> tuple[float, float, float, str]:
    """The user's own counts come before the language's."""
    return -(match.count or 0), -(match.zipf or 0), match.scowl_size or 0, match.word
