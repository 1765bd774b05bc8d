"""What a device codec gives: an `Encoding`, with what it will cost."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from wordkiln.codecs.machine import Machine
from wordkiln.codecs.word_list import WordList


@dataclass(frozen=True)
class Cost:
    """What a library adds to a program on a target, predicted or measured."""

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
class Layer:
    """Makes an encoding a wrapper, whose `decoder` calls the public functions of another."""

    inner: "Encoding"
    renames: Mapping[str, str]
    """The private name that each of those takes in the inner decoder."""
    places: Sequence[int] = ()
    """The inner number of each word, where the two differ."""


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
    layer: Layer | None = None

    @property
    def subsets(self) -> dict[str, tuple[str, ...]]:
        """The words of each subset, as its own `get` numbers them."""
        if self.words.numbering:
            return dict(self.words.subsets)
        members = {name: set(words) for name, words in self.words.subsets.items()}
        return {name: tuple(filter(members[name].__contains__, self.order)) for name in members}

    @property
    def all_tables(self) -> list[FlashTable]:
        return [*(self.layer.inner.all_tables if self.layer else ()), *self.tables]

    @property
    def data_bytes(self) -> int:
        return sum(table.size for table in self.all_tables)

    @property
    def block_ends(self) -> list[int]:
        """The numbers of the words that take most decoding to reach."""
        if not self.layer:
            return [(start - 1) % len(self.order) for start in self.block_starts]
        ends = self.layer.inner.block_ends
        numbers = {place: number for number, place in enumerate(self.layer.places)}
        return [numbers[end] for end in ends] if numbers else ends


Encoder = Callable[[WordList, int, Machine], Encoding]
"""Gives its smallest encoding whose slowest call takes at most so many cycles, else its fastest."""


class WrongWordError(Exception):
    """A decoder did not give back the list. That is a fault in a codec, never in the list."""
