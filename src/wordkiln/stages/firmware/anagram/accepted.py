"""The words that are right as answers, though the game never sets them."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict, replace

from wordkiln.core.tables import Row
from wordkiln.library.trim import commonest_first
from wordkiln.stages.firmware.anagram.families import sorted_letters
from wordkiln.words.dictionary import EmptyDictionaryError, Source, build_dictionary
from wordkiln.words.filter import Filter
from wordkiln.words.read.entry import Entry


def accepted_answers(
    puzzles: Collection[str],
    dictionaries: Iterable[Sequence[Row]],
    large_lists: Iterable[Source],
    rules: Filter,
    exclude: Sequence[list[Entry]] = (),
) -> list[str]:
    """Their words that have a puzzle's letters, commonest first.

    A dictionary is taken as it is. A large list goes through `rules`, those of the puzzles, but
    with the blocklist always on.
    """
    letters = {sorted_letters(word) for word in puzzles}
    lengths = set(map(len, letters))
    rules = replace(rules, blocklist=rules.blocklist or True)

    def anagrams_in(source: Source) -> Source:
        entries = [
            entry
            for entry in source.entries
            if len(entry.text) in lengths or not entry.text.isascii()  # a quick test first
            if sorted_letters(rules.spell(entry.text, in_scowl=bool(entry.scowl_size))) in letters
        ]
        return source._replace(entries=entries)

    rows: dict[str, Row] = {}
    if sources := [source for source in map(anagrams_in, large_lists) if source.entries]:
        with suppress(EmptyDictionaryError):
            found = build_dictionary("answers", sources, rules, exclude, judges=False).origins
            rows = {word: asdict(origin) | {"word": word} for word, origin in found.items()}
    for dictionary in dictionaries:
        rows |= {row["word"]: row for row in dictionary if sorted_letters(row["word"]) in letters}
    return commonest_first(rows.values())


def extra_answers(accepted: Iterable[str], puzzles: Collection[str]) -> list[str]:
    """Those that a game of these puzzles must store."""
    letters, known = {sorted_letters(word) for word in puzzles}, set(puzzles)
    return [word for word in accepted if word not in known and sorted_letters(word) in letters]
