"""Filter entries into a dictionary, keeping the reason for each one dropped."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from wordkiln.core.bundle import bundled
from wordkiln.core.progress import log
from wordkiln.words.errors import EmptyDictionaryError
from wordkiln.words.letters import MAX_WORD_LENGTH, fold, is_letters, lower
from wordkiln.words.read.entry import Entry
from wordkiln.words.read.word_file import read_entries
from wordkiln.words.tables import DICTIONARY, DROPPED


class Source(NamedTuple):
    """A SCOWL list or a user's file."""

    name: str
    entries: list[Entry]


class Dropped(NamedTuple):
    entry: str
    source: str
    line: int
    reason: str


@dataclass(slots=True)
class Origin:
    source: str
    scowl_size: int | None
    count: int | None
    zipf: float | None = None
    lemma: str | None = None


@dataclass(frozen=True)
class Filter:
    alphabet: str = "abcdefghijklmnopqrstuvwxyz"
    min_length: int = 2
    max_length: int | None = None
    accents: str = "drop"
    blocklist: bool = True

    def spell(self, entry: str) -> str:
        word = lower(entry, self.alphabet)
        return fold(word, self.alphabet) if self.accents == "fold" and not word.isascii() else word

    def spell_all(self, lists: Iterable[list[Entry]]) -> set[str]:
        return {self.spell(entry.text) for entries in lists for entry in entries}

    def fault(self, entry: Entry, word: str) -> str | None:
        """Why an entry, spelled as `word`, cannot be a word of this dictionary."""
        if entry.scowl_size is not None and not entry.text.islower():
            return "capital"  # in SCOWL it marks a name; in a user's list it means nothing
        if strangers := word.strip(self.alphabet):
            if "'" in strangers and "'" not in self.alphabet:
                return "apostrophe"
            return "outside_alphabet" if is_letters(strangers) else "not_letters"
        if len(word) < self.min_length:
            return "too_short"
        if len(word) > (self.max_length or MAX_WORD_LENGTH):
            return "too_long"
        return None


@dataclass
class Dictionary:
    origins: dict[str, Origin] = field(default_factory=dict)
    dropped: list[Dropped] = field(default_factory=list)

    @property
    def words(self) -> list[str]:
        return sorted(self.origins)

    def reasons(self) -> Counter[str]:
        return Counter(entry.reason for entry in self.dropped)

    def write(self, path: Path) -> None:
        words = self.words
        origins = [self.origins[word] for word in words]
        columns = {
            name: [getattr(origin, name) for origin in origins]
            for name in ("scowl_size", "count", "source", "zipf", "lemma")
        }
        DICTIONARY.write(path, {"word": words, "length": list(map(len, words)), **columns})

    def write_dropped(self, path: Path) -> None:
        fields = enumerate(Dropped._fields)
        DROPPED.write(path, {name: [row[i] for row in self.dropped] for i, name in fields})


def build_dictionary(
    name: str, sources: Iterable[Source], rules: Filter, exclude: Iterable[list[Entry]] = ()
) -> Dictionary:
    """Join the sources. SCOWL's lists come smallest first, so a word keeps its lowest size."""
    banned = dict.fromkeys(rules.spell_all(exclude), "excluded")
    if rules.blocklist:
        blocked = read_entries(bundled("resources/blocklist.txt"))
        banned |= {entry.text: "blocklist" for entry in blocked}

    dictionary = Dictionary()
    for source in sources:
        if not source.entries:
            log.warning("%s: is empty, so it adds nothing to %s.", source.name, name)
        for entry in source.entries:
            word = rules.spell(entry.text)
            reason = rules.fault(entry, word) or banned.get(word)
            if not reason and (known := dictionary.origins.get(word)):
                reason = "duplicate"
                if entry.occurrences is not None:
                    known.count = max(known.count or 0, entry.occurrences)
            if reason:
                dictionary.dropped.append(Dropped(entry.text, source.name, entry.line, reason))
            else:
                label = source.name if entry.scowl_size is None else "scowl"
                dictionary.origins[word] = Origin(label, entry.scowl_size, entry.occurrences)
    if not dictionary.origins:
        raise _why_empty(name, dictionary)
    return dictionary


def _why_empty(name: str, dictionary: Dictionary) -> EmptyDictionaryError:
    if not dictionary.dropped:
        return EmptyDictionaryError(name, "Its files are empty, or hold only comments.")
    ((reason, count),) = dictionary.reasons().most_common(1)
    example = next(entry for entry in dictionary.dropped if entry.reason == reason)
    cause = (
        f"{count:,} of its {len(dictionary.dropped):,} entries were dropped as {reason}, such as "
        f"{example.entry[:MAX_WORD_LENGTH]!r} ({example.source}, line {example.line})."
    )
    return EmptyDictionaryError(name, cause, reason)
