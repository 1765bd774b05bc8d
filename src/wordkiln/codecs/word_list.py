"""What every codec takes: a `WordList`."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from wordkiln.core.errors import UserError

MAX_WORDS = 250_000
MAX_LENGTH = 64
MAX_SYMBOLS = 64


@dataclass(frozen=True)
class WordList:
    """Sorted, distinct words. A symbol is a letter's place in `alphabet`."""

    words: tuple[str, ...]
    alphabet: str

    @classmethod
    def of(cls, words: Iterable[str], source: str = "The list") -> "WordList":
        """The words over the letters that occur in them, checked against the devices' limits."""
        distinct = tuple(sorted(set(words)))
        found = cls(distinct, "".join(sorted(set("".join(distinct)))))
        if problem := found.beyond_limits():
            raise UserError(f"{source} {problem}")
        return found

    def beyond_limits(self) -> str | None:
        """Why no device codec takes this list, as the rest of a sentence that names it."""
        if not self.words or not all(self.words):
            return "has no words, or an empty one. Give at least one word."
        if len(self) > MAX_WORDS:
            return f"has {len(self):,} words, and a C library holds {MAX_WORDS:,}. Shorten it."
        if self.max_length > MAX_LENGTH:
            return (
                f"has a word of {self.max_length} letters ({max(self.words, key=len)[:80]!r}), "
                f"and a C library holds words of up to {MAX_LENGTH}. Leave out the longer ones."
            )
        if len(self.alphabet) > MAX_SYMBOLS:
            rarest = sorted(self.alphabet, key="".join(self.words[:20_000]).count)
            spare = " ".join(rarest[: min(12, len(self.alphabet) - MAX_SYMBOLS)])
            return (
                f"uses {len(self.alphabet)} different letters, and a C library holds "
                f"{MAX_SYMBOLS}. Leave out the words with the rarest, such as {spare}."
            )
        return None

    def with_alphabet(self, alphabet: str) -> "WordList":
        """The same words, for a codec that gains from another order of letters or spare ones."""
        return replace(self, alphabet=alphabet)

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def symbols(self) -> tuple[bytes, ...]:
        """Each word with one byte for each symbol, in the order of `words`."""
        places = {ord(letter): symbol for symbol, letter in enumerate(self.alphabet)}
        return tuple(word.translate(places).encode("latin-1") for word in self.words)

    def spell(self, symbols: Iterable[int]) -> str:
        return "".join(self.alphabet[symbol] for symbol in symbols)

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
