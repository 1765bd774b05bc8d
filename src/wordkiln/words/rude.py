"""What a board, a grid or a scramble must not spell by accident."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from wordkiln.words.blocklist import blocked_words
from wordkiln.words.language import Language


@dataclass(frozen=True)
class Rude:
    """Spellings in played letters. A stem is one of them, since it shows in all its words."""

    spellings: frozenset[str]

    def spans(self, run: str) -> Iterator[tuple[int, int]]:
        """Each (start, end) for which `run[start:end]` is rude. It reads forward only."""
        for start in range(len(run)):
            for end in range(start + 1, len(run) + 1):
                if run[start:end] not in self._beginnings:
                    break
                if run[start:end] in self.spellings:
                    yield start, end

    def is_in(self, run: str) -> bool:
        return any(self.spans(run))

    @cached_property
    def _beginnings(self) -> frozenset[str]:
        return frozenset(x[:end] for x in self.spellings for end in range(1, len(x) + 1))


def rude_spellings(language: Language, asked: Iterable[str] = ()) -> Rude:
    """The `children` level, less the words that the user `asked` for, as they were typed.

    A word is there as it is played and as a board's tiles spell it: scheiß and scheiss.
    """
    blocked = blocked_words(language, "children")
    exempt = _played(map(language.lower, asked), language)
    return Rude(_played(blocked.words, language) - exempt)


def _played(words: Iterable[str], language: Language) -> frozenset[str]:
    return frozenset(
        x for word in words for x in (language.letters_of(word), language.on_board(word))
    )
