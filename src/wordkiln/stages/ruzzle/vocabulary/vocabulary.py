"""The words to look for, with what is known of each."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from itertools import compress
from pathlib import Path
from typing import Self

from wordkiln.core.tables import Columns
from wordkiln.stages.ruzzle.rules.game import Find
from wordkiln.stages.ruzzle.tables import LIKELY
from wordkiln.stages.ruzzle.vocabulary.likely import default_likely
from wordkiln.words.default import default_dictionary
from wordkiln.words.language import Language
from wordkiln.words.tables import DICTIONARY

ScowlSizes = Mapping[str, int | None]


class UnsureFind(Find):
    """A word that the game may refuse."""

    __slots__ = ()

    @property
    def sure(self) -> bool:
        return False


@dataclass(frozen=True)
class Vocabulary:
    """Only SCOWL's words can be in doubt. Any other list is taken to be the game's own."""

    scowl_sizes: ScowlSizes
    sure_in_scowl: Set[str] | None = None

    @classmethod
    def rated(cls, scowl_sizes: ScowlSizes, likely: Columns, *, rare_words: bool) -> Self:
        """A dictionary by the table of likely words, and with `rare_words` joined to it."""
        words, sizes, sure = (likely[name] for name in ("word", "scowl_size", "sure"))
        joined = dict(zip(words, sizes, strict=True)) if rare_words else {}
        joined |= scowl_sizes
        return cls(joined, frozenset(compress(words, sure)))

    def marked(self, finds: list[Find]) -> list[Find]:
        sizes, sure = self.scowl_sizes, self.sure_in_scowl
        if sure is None:
            return finds
        return [x if x.word in sure or not sizes[x.word] else UnsureFind(*x) for x in finds]

    def rows(self, finds: Iterable[Find]) -> list[dict[str, object]]:
        sizes = self.scowl_sizes
        return [x._asdict() | {"scowl_size": sizes[x.word], "sure": x.sure} for x in finds]


def read_scowl_sizes(dictionary: Path) -> ScowlSizes:
    return dict(zip(*DICTIONARY.read(dictionary, "word", "scowl_size").values(), strict=True))


def named_vocabulary(scowl_sizes: ScowlSizes) -> Vocabulary:
    """Just the words of a dictionary or a file that the user chose."""
    if not any(scowl_sizes.values()):
        return Vocabulary(scowl_sizes)
    return Vocabulary.rated(scowl_sizes, LIKELY.read(default_likely()), rare_words=False)


def default_vocabulary(language: Language) -> Vocabulary:
    """`standard` with the likely rare words, unless this folder's was narrowed on purpose."""
    if language.is_english and not Path("results/dictionaries/standard.parquet").is_file():
        return Vocabulary.rated({}, LIKELY.read(default_likely()), rare_words=True)
    sizes = read_scowl_sizes(default_dictionary("standard", language))
    if not any(sizes.values()):
        return Vocabulary(sizes)
    likely = LIKELY.read(default_likely())
    usual = compress(likely["word"], likely["standard"])
    return Vocabulary.rated(sizes, likely, rare_words=all(map(sizes.__contains__, usual)))
