"""What every codec takes, a `WordList`, and what a device codec gives, an `Encoding`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from wordkiln.core.errors import UserError

MAX_WORDS = 250_000
MAX_LENGTH = 64
MAX_SYMBOLS = 64
CYCLES_PER_MS = 16_000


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


@dataclass(frozen=True)
class Cost:
    """What a library adds to a program on the ATmega328P, predicted or measured."""

    flash_bytes: int
    ram_bytes: int
    get_max_cycles: int
    contains_max_cycles: int

    @classmethod
    def of_tables(cls, tables: Iterable["FlashTable"]) -> "Cost":
        return cls(sum(table.size for table in tables), 0, 0, 0)

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(
            self.flash_bytes + other.flash_bytes,
            self.ram_bytes + other.ram_bytes,
            self.get_max_cycles + other.get_max_cycles,
            self.contains_max_cycles + other.contains_max_cycles,
        )

    @property
    def max_cycles(self) -> int:
        return max(self.get_max_cycles, self.contains_max_cycles)


@dataclass(frozen=True)
class FlashTable:
    """A constant C array of unsigned numbers. `comment` says what it holds."""

    name: str
    item_bytes: int
    values: Sequence[int]
    comment: str

    @classmethod
    def narrowest(cls, name: str, values: Sequence[int], comment: str) -> "FlashTable":
        """A table of the smallest type that holds the values, for `FLASH_ITEM`."""
        largest = max(values)
        return cls(name, 1 if largest < 1 << 8 else 2 if largest < 1 << 16 else 4, values, comment)

    @property
    def size(self) -> int:
        return self.item_bytes * len(self.values)


@dataclass(frozen=True)
class Encoding:
    """A list as one device codec stores it. `emit.library_source` makes words.c and words.h of it.

    `decoder` is C that defines these two functions, and keeps every other name static:

        /* Writes the symbols of a word and returns how many. `index` is below WORDS_COUNT, and
           `symbols` has room for MAX_LENGTH + 1. */
        static uint8_t decode_word(words_index_t index, uint8_t *symbols);
        /* `length` is MIN_LENGTH to MAX_LENGTH, and each symbol is below ALPHABET_SIZE.
           `symbols` has room for MAX_LENGTH + 1, and may be overwritten. */
        static bool find_word(uint8_t *symbols, uint8_t length);

    It may use those names, its own `constants` and `tables`, and what `c/flash.c` defines.
    """

    codec: str
    words: WordList
    order: Sequence[str]
    """The words as `words_get` numbers them."""
    tables: Sequence[FlashTable]
    decoder: str
    predicted: Cost
    """Of the whole library, `emit.api_cost` included. RAM and cycles must not be too low."""
    constants: Mapping[str, int] = field(default_factory=dict)
    block_starts: Sequence[int] = (0,)
    """The numbers of the words where decoding starts afresh. A block's last word is its slowest."""
    reads_text: bool = False
    """If set, `decoder` works on UTF-8 and defines the public functions, not the two above."""

    @property
    def data_bytes(self) -> int:
        return sum(table.size for table in self.tables)


DeviceCodec = Callable[[WordList, int], Encoding]
"""Gives its smallest encoding whose slowest call takes at most so many cycles, else its fastest."""


class WrongWordError(Exception):
    """A decoder did not give back the list. That is a fault in a codec, never in the list."""
