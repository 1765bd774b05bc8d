"""Which words of a dictionary or a list meet a question's conditions, and in what order."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.core.errors import UserError
from wordkiln.core.tables import arrow_array
from wordkiln.core.wording import counted
from wordkiln.words.fair.reasons import UNJUDGED
from wordkiln.words.language import UNPLAYED, Language
from wordkiln.words.letters import MAX_WORD_LENGTH, fold
from wordkiln.words.queries.spelling import MANY, ONE, Spelling, played
from wordkiln.words.recorded import language_of
from wordkiln.words.tables import DICTIONARY
from wordkiln.words.usage import common_enough, usage_of

REBUILD = "Give the dictionary a `language`, and build it again."


@dataclass(frozen=True, kw_only=True)
class Query:
    """A word must meet every condition that is given. The last three then arrange the words."""

    anagram: str | None = None
    from_letters: str | None = None
    using: str | None = None
    pattern: str | None = None
    min_length: int = 1
    max_length: int = MAX_WORD_LENGTH
    min_zipf: float | None = None
    base_forms: bool = False
    fair: bool = False
    plain: bool = False
    limit: int | None = None
    shuffle: str | int | None = None

    def __post_init__(self) -> None:
        if self.min_length > self.max_length:
            raise UserError(
                f"No word has at least {counted(self.min_length, 'letter')} and at most "
                f"{self.max_length}. Check the lengths."
            )

    def spelling(self, language: Language) -> Spelling:
        def letters(typed: str | None, wildcards: str = "") -> str | None:
            return None if typed is None else played(typed, language, wildcards).translate(UNPLAYED)

        anagram = letters(self.anagram, ONE)
        racks = list(filter(None, [anagram, letters(self.from_letters, ONE)]))
        pattern = None if self.pattern is None else played(self.pattern, language, ONE + MANY)
        exact = [pattern.translate(UNPLAYED)] if pattern and MANY not in pattern else []
        return Spelling(
            language=language,
            shortest=max(self.min_length, *map(len, [anagram or "", *exact])),
            longest=min([self.max_length, *map(len, racks + exact)]),
            racks=racks,
            using=letters(self.using),
            pattern=pattern,
        )

    def worth_keeping(self, language: Language, texts: list[str]) -> list[str]:
        """Of too many entries, those whose spelling and Zipf value may meet the conditions."""
        fits = self.spelling(language).fits
        fitting = [text for text in texts if fits(language.lower(text))]
        return common_enough(fitting, self.min_zipf, language)


class _Columns(NamedTuple):
    word: str
    length: int
    zipf: float | None
    lemma: str | None
    count: int | None  # type: ignore[assignment]
    scowl_size: int | None


class Match(_Columns):
    """As in a dictionary's table. What is not known is None."""

    plain: str
    """The word as it is typed in play. It is no field, as programs unpack six."""


def search_table(table: Path, query: Query, language: Language) -> list[Match]:
    language = language_of(table, language)
    spelling = query.spelling(language)

    def narrow(rows: pa.Table) -> pa.Table:
        for sieve in spelling.sieves():
            rows = rows.filter(pc.match_substring_regex(rows["word"], sieve))
        if query.fair:
            if UNJUDGED in rows["unfair"][:1].to_pylist():
                raise UserError(f"The words have not been judged as answers. {REBUILD}")
            rows = rows.filter(pc.is_null(rows["unfair"]))
        if query.min_zipf is not None and not rows["zipf"].null_count:
            (least,) = arrow_array([query.min_zipf], pa.float64())
            rows = rows.filter(pc.greater_equal(rows["zipf"], least))
        return rows

    wanted = (*Match._fields, "unfair") if query.fair else Match._fields
    columns = DICTIONARY.read(table, *wanted, narrow=narrow)
    rows = zip(*(columns[name] for name in Match._fields), strict=True)
    matches = [Match._make(row) for row in rows if spelling.fits(row[0])]
    return _arranged(_in_use(matches, query, REBUILD), query, language)


def search_list(counts: Mapping[str, int | None], query: Query, language: Language) -> list[Match]:
    """Commonness and base forms are slow to look up, so only the matches get them."""
    usage = usage_of(list(filter(query.spelling(language).fits, counts)), language)
    remedy = f"There are none for {language.name}." if language.code else "Name their language."
    if query.fair:
        from wordkiln.words.fair.judge import can_judge, judge  # a table's query needs none of it

        if not can_judge(language):
            raise UserError(f"Judging words takes Zipf values and base forms. {remedy}")
        usage = {word: usage[word] for word, fault in judge(usage, language).items() if not fault}
    matches = [
        Match(word, language.length(word), zipf, lemma, counts[word], None)
        for word, (zipf, lemma) in usage.items()
    ]
    return _arranged(_in_use(matches, query, remedy), query, language)


def _in_use(matches: list[Match], query: Query, remedy: str) -> list[Match]:
    if query.min_zipf is not None:
        if any(match.zipf is None for match in matches):
            raise UserError(f"The words have no Zipf values to filter by. {remedy}")
        matches = [match for match in matches if (match.zipf or 0) >= query.min_zipf]
    if query.base_forms:
        if any(match.lemma is None for match in matches):
            raise UserError(f"The words have no base forms to filter by. {remedy}")
        matches = [match for match in matches if match.lemma == match.word]
    return matches


def _arranged(matches: Iterable[Match], query: Query, language: Language) -> list[Match]:
    """Commonest first, unless they are shuffled."""
    kept: dict[str, Match] = {}
    for match in sorted(matches, key=_rarity):
        if len(kept) == query.limit:
            break
        match.plain = _plain(match.word, language)
        kept.setdefault(match.plain if query.plain else match.word, match)
    if query.shuffle is None:
        return list(kept.values())
    # A word's place depends on itself alone, so a change to the list leaves the others in order.
    lots = {key: hashlib.sha256(f"{query.shuffle}\n{key}".encode()).digest() for key in kept}
    return [kept[key] for key in sorted(kept, key=lots.__getitem__)]


def _plain(word: str, language: Language) -> str:
    letters = language.written(language.letters_of(word))
    return fold(letters, language.alphabet) if language.code and not letters.isascii() else letters


def _rarity(match: Match) -> tuple[float, float, float, str]:
    """The user's own counts come before the language's."""
    return -(match.count or 0), -(match.zipf or 0), match.scowl_size or 0, match.word
