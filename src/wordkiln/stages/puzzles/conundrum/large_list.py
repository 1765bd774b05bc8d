"""A language's large list, in which a conundrum's rivals and its scramble's words are found."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.core.bundle import bundled
from wordkiln.core.tables import arrow_array
from wordkiln.stages.puzzles.grim import grim_words
from wordkiln.stages.puzzles.stock import Stock
from wordkiln.words.default import default_dictionary
from wordkiln.words.fair.judge import judge
from wordkiln.words.language import Language, built_in_language
from wordkiln.words.letters import fold, is_letters, listed_words
from wordkiln.words.scowl import ListName, find_scowl
from wordkiln.words.tables import DICTIONARY, DROPPED, SCOWL_ENTRIES
from wordkiln.words.usage import usage_of, zipfs

LARGE_SCOWL, EVERYDAY_SCOWL, WELL_KNOWN_SCOWL = 80, 35, 20
LESSER_APPEAL = 3.4  # the most for a word above that size, whose Zipf value may be a name's
# A word of a scramble: one of two letters must be as common as "my", or it is an abbreviation.
FAMILIAR_ZIPF, TWO_LETTER_ZIPF, LONGEST_PART = 2.8, 5.7, 8


class Part(NamedTuple):
    """A word that a scramble may be made of."""

    word: str
    appeal: float
    """Its Zipf value, or 0 if it is grim."""
    is_inflected: bool


Rating = tuple[str, float, str | None, str | None]
"""A word with its zipf, lemma and unfair, as a dictionary has them."""


@dataclass(frozen=True)
class LargeList:
    words: list[str]
    parts: list[Part]

    def beyond(self, stock: Stock) -> "LargeList":
        """Without the stock's own words. It is empty if they seem to be of another language."""
        own = set(stock.words)
        if not stock.language.code and 2 * len(own.intersection(self.words)) < len(own):
            return NO_LARGE_LIST
        return LargeList([word for word in self.words if word not in own], self.parts)


NO_LARGE_LIST = LargeList([], [])


def find_large_list(language: Language) -> LargeList:
    """From SCOWL as it is installed, or from the language's dictionary in the cache."""
    if not language.is_other_than_english:
        lists = find_scowl().lists
        named = ((entries, ListName.of(name)) for name, entries in lists.items())
        return _of_scowl((entries, name.spelling, name.size) for entries, name in named)
    if not language.lexicon:
        return NO_LARGE_LIST
    table = default_dictionary(language=language)
    dropped = DROPPED.read(table.with_suffix("") / "dropped.parquet", "entry", "reason")
    rude = (x for x, reason in zip(*dropped.values(), strict=True) if reason == "blocklist")
    names = ("word", "zipf", "lemma", "unfair")
    rated = DICTIONARY.read(table, *names, narrow=_familiar_rows)
    words = DICTIONARY.read(table, "word")["word"] + list(map(language.lower, rude))
    return LargeList(words, _parts(zip(*rated.values(), strict=True), language))


def read_scowl(entries: Path) -> LargeList:
    """From a `scowl/entries.parquet`."""

    def by_list(rows: pa.Table) -> pa.Table:
        (largest,) = arrow_array([LARGE_SCOWL], pa.int16())
        rows = rows.filter(pc.less_equal(rows["scowl_size"], largest))
        lists = rows.group_by(["list", "scowl_size"], use_threads=False)
        return lists.aggregate([("entry", "list")]).rename_columns({"entry_list": "entry"})

    lists = SCOWL_ENTRIES.read(entries, "entry", "list", "scowl_size", narrow=by_list)
    return _of_scowl(zip(*lists.values(), strict=True))


def read_lexicon(entries: Path, language: Language) -> LargeList:
    """From a lexicon's text, in which a capital marks a name, or in German a noun."""
    lines = entries.read_text(encoding="utf-8").splitlines()
    first = 1 if language.capital_nouns else 0
    text = "\n".join(line for line in lines if line[first:].islower() and is_letters(line))
    words = language.lower(text).splitlines()
    return LargeList(words, _judged_parts(words, language))


def _of_scowl(lists: Iterable[tuple[list[str], str, int]]) -> LargeList:
    """From each list's entries, spelling and size. Parts are spelled alike in every country."""
    large = sorted(listed_words(bundled("resources/puzzles/en-clipped.txt")))
    everyday, well_known = list[str](), set[str]()
    for entries, spelling, size in lists:
        if size <= LARGE_SCOWL:
            words = [x if x.isascii() else fold(x, "") for x in entries if x.isalpha()]
            large += map(str.lower, words)
            if spelling == "english" and size <= EVERYDAY_SCOWL:
                everyday += filter(str.islower, words)
                well_known.update(words if size <= WELL_KNOWN_SCOWL else [])
    parts = [
        x if x.word in well_known else x._replace(appeal=min(x.appeal, LESSER_APPEAL))
        for x in _judged_parts(everyday, built_in_language("en"))
    ]
    return LargeList(large, parts)


def _familiar_rows(rows: pa.Table) -> pa.Table:
    (least,) = arrow_array([FAMILIAR_ZIPF], pa.float64())
    return rows.filter(pc.greater_equal(rows["zipf"], least))


def _judged_parts(words: list[str], language: Language) -> list[Part]:
    short = list({word for word in words if len(word) <= LONGEST_PART})
    rated = zip(short, zipfs(short, language) or [0] * len(short), strict=True)
    usage = usage_of(sorted(word for word, zipf in rated if zipf >= FAMILIAR_ZIPF), language)
    unfair = judge(usage, language)
    ratings = ((word, zipf or 0, lemma, unfair[word]) for word, (zipf, lemma) in usage.items())
    return _parts(ratings, language)


def _parts(ratings: Iterable[Rating], language: Language) -> list[Part]:
    """The fair words, their inflections, and the commonest words of two letters."""
    short = [rating for rating in ratings if len(rating[0]) <= LONGEST_PART]
    fair = {word for word, *_, unfair in short if unfair is None}
    grim = grim_words(language)
    return [
        Part(word, zipf if grim.isdisjoint((word, lemma)) else 0, unfair == "inflected")
        for word, zipf, lemma, unfair in short
        if unfair is None
        or (unfair == "inflected" and lemma in fair and len(word) > 2)
        or (unfair == "short" and len(word) == 2 and zipf >= TWO_LETTER_ZIPF)
    ]
