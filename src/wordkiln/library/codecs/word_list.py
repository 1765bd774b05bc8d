"""What every codec takes: a `WordList`."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from wordkiln.core.errors import UserError

MAX_WORDS = 250_000
MAX_LENGTH = 64
MAX_SYMBOLS = 64
"""The largest alphabet that a codec is given. layers/pages.py respells a wider one."""
MISSING_SHOWN = 3


@dataclass(frozen=True)
class WordList:
    """Sorted, distinct words. A symbol is a letter's place in `alphabet`, which is sorted too."""

    words: tuple[str, ...]
    alphabet: str
    numbering: tuple[str, ...] = ()
    """The words in the order that the library must number them, if that matters."""
    wants_sorted: bool = False
    """Asks a codec that can number the words in sorted order to do so, even at some cost."""
    subsets: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    """Some of the words, by name. Their order matters only where there is a `numbering`."""

    @classmethod
    def of(cls, words: Iterable[str], source: str = "The list") -> "WordList":
        """The words over the letters that occur in them, checked against the devices' limits."""
        distinct = tuple(sorted(set(words)))
        found = cls(distinct, "".join(sorted(set("".join(distinct)))))
        if not distinct or not all(distinct):
            raise UserError(f"{source} has no words, or an empty one. Give at least one word.")
        if len(found) > MAX_WORDS:
            raise UserError(
                f"{source} has {len(found):,} words, and a library holds {MAX_WORDS:,}. Shorten it."
            )
        if found.max_length > MAX_LENGTH:
            raise UserError(
                f"{source} has a word of {found.max_length} letters "
                f"({max(distinct, key=len)[:80]!r}), and a library holds words of up to "
                f"{MAX_LENGTH}. Leave out the longer ones."
            )
        return found

    @classmethod
    def numbered(cls, words: Iterable[str], source: str = "The list") -> "WordList":
        """As `of`, but the words keep their numbers, so none may come twice."""
        numbers: dict[str, int] = {}
        for number, word in enumerate(words):
            if numbers.setdefault(word, number) != number:
                raise UserError(
                    f"{source} has {word!r} twice, as words {numbers[word]} and {number} counting "
                    "from 0. An exact list gives each word one number, so remove one."
                )
        return replace(cls.of(numbers, source), numbering=tuple(numbers))

    def with_subset(self, name: str, words: Iterable[str], source: str = "") -> "WordList":
        """Name some of the words. `source` is what a refusal calls them."""
        check_subset_name(name, self.subsets)
        source = source or f"The subset '{name}'"
        members = (self.numbered if self.numbering else self.of)(words, source)
        if missing := sorted(set(members.words).difference(self.words)):
            raise UserError(
                f"{source} has words that the list lacks ({len(missing):,} in all): "
                f"{', '.join(map(repr, missing[:MISSING_SHOWN]))}. A subset only marks words "
                "of the list, so add them to it."
            )
        return replace(self, subsets={**self.subsets, name: members.numbering or members.words})

    def with_alphabet(self, alphabet: str) -> "WordList":
        """The same words, for a codec that gains from spare letters."""
        return replace(self, alphabet=alphabet)

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def symbols(self) -> tuple[bytes, ...]:
        """Each word with one byte for each symbol, in the order of `words`."""
        places = {ord(letter): symbol for symbol, letter in enumerate(self.alphabet)}
        return tuple(word.translate(places).encode("latin-1") for word in self.words)

    def starting_with(self, prefix: str) -> tuple[str, ...]:
        first = bisect_left(self.words, prefix)
        stop = bisect_right(self.words, prefix, first, key=lambda word: word[: len(prefix)])
        return self.words[first:stop]

    @cached_property
    def min_length(self) -> int:
        return min(map(len, self.words))

    @cached_property
    def max_length(self) -> int:
        return max(map(len, self.words))

    @cached_property
    def max_bytes(self) -> int:
        """The longest word in UTF-8."""
        return max(len(word.encode()) for word in self.words)

    @property
    def index_bytes(self) -> int:
        """The size of `words_index_t`."""
        return 2 if len(self) < 1 << 16 else 4

    @property
    def fixed_length(self) -> bool:
        return self.min_length == self.max_length


def check_subset_name(name: str, earlier_names: Iterable[str] = ()) -> None:
    """A subset's name becomes part of the names of C functions and, in capitals, of a macro."""
    if not (isinstance(name, str) and re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,39}", name)):
        raise UserError(
            f"A subset cannot be named {name!r}. Use up to 40 of a to z, digits and _, with a "
            "letter first."
        )
    if name.lower() in map(str.lower, earlier_names):
        raise UserError(f"Two subsets are named '{name}', capitals aside. Rename one.")
