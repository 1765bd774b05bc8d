"""Filter entries into a dictionary, with the reason for each one dropped."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.core.wording import counted
from wordkiln.words.blocklist import blocked_words, listed_at
from wordkiln.words.fair.judge import judge
from wordkiln.words.fair.reasons import DROPPED_AS, UNJUDGED
from wordkiln.words.filter import Filter
from wordkiln.words.language import NO_LANGUAGE, Language
from wordkiln.words.letters import MAX_WORD_LENGTH
from wordkiln.words.read.entry import Entry
from wordkiln.words.tables import ANAGRAMS, DICTIONARY, DROPPED
from wordkiln.words.usage import has_lemmas, has_zipfs, usage_of

# A user is warned where a list loses more than this share.
HEAVY_LOSS = 0.1


class EmptyDictionaryError(UserError):
    """`reason` is why most entries were dropped, or None if there were no entries."""

    def __init__(self, name: str, cause: str, reason: str | None = None) -> None:
        super().__init__(f"The dictionary '{name}' has no words. {cause}")
        self.cause, self.reason = cause, reason


class Source(NamedTuple):
    """A SCOWL list, a language's lexicon, or a user's file."""

    name: str
    entries: list[Entry]
    is_lexicon: bool = False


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
    unfair: str | None = UNJUDGED


@dataclass
class Dictionary:
    origins: dict[str, Origin] = field(default_factory=dict)
    dropped: list[Dropped] = field(default_factory=list)
    language: Language = NO_LANGUAGE

    @property
    def words(self) -> list[str]:
        return sorted(self.origins)

    def reasons(self) -> Counter[str]:
        return Counter(entry.reason for entry in self.dropped)

    def heavy_losses(self, source: Source) -> dict[str, list[str]]:
        """A list's dropped entries by reason, commonest first, if they are over a tenth of it."""
        losses = defaultdict(list)
        for entry, name, _, reason in self.dropped:
            if name == source.name and reason != "duplicate":
                losses[reason].append(entry)
        if sum(map(len, losses.values())) <= HEAVY_LOSS * len(source.entries):
            return {}
        return dict(sorted(losses.items(), key=lambda loss: -len(loss[1])))

    def write(self, path: Path) -> None:
        words = self.words
        origins = [self.origins[word] for word in words]
        columns: dict[str, Iterable[object]] = {
            name: map(attrgetter(name), origins)
            for name in ("scowl_size", "count", "source", "zipf", "lemma", "unfair")
        }
        columns |= {"word": words, "length": map(self.language.length, words)}
        DICTIONARY.write(path, columns, language=self.language.code)

    def write_dropped(self, path: Path) -> None:
        DROPPED.write(path, {name: map(attrgetter(name), self.dropped) for name in Dropped._fields})


# Plain tuples, since a lexicon has a million of each.
_Candidate = tuple[Source, Entry, str, str, str | None]
"""After the entry come its lower case, the word that it spells, and its fault."""
_Rating = tuple[float | None, str | None, str | None]
"""A word's zipf, lemma and unfair."""
_UNRATED: _Rating = (None, None, UNJUDGED)


def build_dictionary(
    name: str,
    sources: Iterable[Source],
    rules: Filter,
    exclude: Iterable[list[Entry]] = (),
    *,
    judges: bool = True,
) -> Dictionary:
    """Join the sources. SCOWL's lists come smallest first, so a word keeps its lowest size.

    Without `judges`, the slow `lemma` and `unfair` are found only if the rules filter by them.
    """
    candidates = list(_candidates(name, sources, rules, rules.spell_all(exclude)))
    judges = judges or rules.base_forms or rules.fair
    ratings = _ratings(candidates, rules, judges) if rules.language.code else {}
    dictionary = Dictionary(language=rules.language)
    for source, entry, _, word, fault in candidates:
        zipf, lemma, unfair = ratings.get(word, _UNRATED)
        reason = fault or rules.usage_fault(word, zipf, lemma)
        if not reason and rules.fair and unfair:
            reason = DROPPED_AS[unfair]
        if not reason and (known := dictionary.origins.get(word)):
            reason = "duplicate"
            if entry.occurrences is not None:
                known.count = max(known.count or 0, entry.occurrences)
        if reason:
            dictionary.dropped.append(Dropped(entry.text, source.name, entry.line, reason))
        else:
            label = "lexicon" if source.is_lexicon else "scowl" if entry.scowl_size else source.name
            origin = Origin(label, entry.scowl_size, entry.occurrences, zipf, lemma, unfair)
            dictionary.origins[word] = origin
    if not dictionary.origins:
        raise _why_empty(name, dictionary)
    return dictionary


def _candidates(
    name: str, sources: Iterable[Source], rules: Filter, excluded: set[str]
) -> Iterator[_Candidate]:
    blocked = blocked_words(rules.language, rules.blocklist)
    for source in sources:
        if not source.entries:
            log.warning("%s: is empty, so it adds nothing to %s.", source.name, name)
        for entry in source.entries:
            written = rules.lower(entry.text)
            word = rules.folded(written, in_scowl=entry.scowl_size is not None)
            fault = rules.fault(entry, word, in_lexicon=source.is_lexicon)
            if not fault and (word in blocked or (written != word and written in blocked)):
                fault = "blocklist"
            elif not fault and word in excluded:
                fault = "excluded"
            yield source, entry, written, word, fault


def _ratings(candidates: list[_Candidate], rules: Filter, judges: bool) -> dict[str, _Rating]:
    """The data know élève, so a folded word is asked for unfolded."""
    spellings = {written: word for _, _, written, word, fault in candidates if not fault}
    if rules.language.is_english:
        spellings |= {word: word for word in spellings.values()}
    usage = usage_of(list(spellings), rules.language, with_lemmas=judges)
    unfair = judge(usage, rules.language) if judges else dict.fromkeys(usage, UNJUDGED)
    spell = cache(partial(rules.spell, in_scowl=True))
    ratings: dict[str, _Rating] = {}
    while usage:  # emptied as it goes, since a lexicon may have a million words
        spelling, (zipf, lemma) = usage.popitem()
        word = spellings[spelling]
        base = word if lemma == spelling else lemma and spell(lemma)
        if word not in ratings or (zipf or 0) >= (ratings[word][0] or 0):
            ratings[word] = zipf, base, unfair[spelling]
    return ratings


def _why_empty(name: str, dictionary: Dictionary) -> EmptyDictionaryError:
    if not dictionary.dropped:
        return EmptyDictionaryError(name, "Its files are empty, or hold only comments.")
    ((reason, count),) = dictionary.reasons().most_common(1)
    example = next(entry for entry in dictionary.dropped if entry.reason == reason)
    entries = counted(len(dictionary.dropped), "entry", "entries")
    cause = (
        f"{count:,} of its {entries} {'was' if count == 1 else 'were'} dropped as {reason}, "
        f"such as {example.entry[:MAX_WORD_LENGTH]!r} ({example.source}, line {example.line})."
    )
    return EmptyDictionaryError(name, cause, reason)


def write_anagrams(words: Sequence[str], language: Language, path: Path) -> None:
    played = language.letters_of("\n".join(words)).split("\n")  # all at once, which is quicker
    letters = language.written("\n".join(map("".join, map(sorted, played)))).split("\n")
    answers = Counter(letters)
    ANAGRAMS.write(
        path, {"word": words, "letters": letters, "answers": [answers[each] for each in letters]}
    )


def gaps(rules: Filter) -> Iterator[str]:
    language = rules.language
    if not language.code:
        return
    if not has_zipfs(language):
        yield f"There are no word frequencies for {language.name}, so zipf is null."
    if not has_lemmas(language):
        yield f"There are no base forms for {language.name}, so lemma is null."
    if not rules.blocklist or language.is_english:
        return
    if not listed_at(language, True):
        yield f"There is no blocklist for {language.name}, so no word is left out as offensive."
    elif rules.blocklist == "children" and not listed_at(language, "children"):
        yield (
            f"The blocklist for {language.name} has no level for children, so only slurs and "
            "obscenities are left out."
        )
