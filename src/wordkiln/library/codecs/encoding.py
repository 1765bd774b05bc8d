"""What a device codec gives: an `Encoding`, with what it will cost."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass, field
from functools import cache
from operator import add
from typing import Literal

from wordkiln.core.bundle import package_data
from wordkiln.library.codecs.machine import CodePrices, Machine
from wordkiln.library.codecs.word_list import WordList


@dataclass(frozen=True)
class Cost:
    """What a library adds to a program on a target, predicted or measured."""

    flash_bytes: int = 0
    """With `ram_bytes`, for a program that calls `get` and `contains`, and those of each subset."""
    ram_bytes: int = 0
    get_max_cycles: int = 0
    contains_max_cycles: int = 0
    find_max_cycles: int = 0
    prefix_max_cycles: int = 0
    """The slowest of `words_has_prefix`, `words_start` and `words_next`."""
    subset_max_cycles: int = 0
    find_flash_bytes: int = 0
    """What calling `words_find` adds."""
    prefix_flash_bytes: int = 0
    """What calling the three functions for prefixes adds to that."""
    query_ram_bytes: int = 0
    """The RAM that calling those four functions adds, with one cursor."""

    @classmethod
    def of_tables(cls, tables: Iterable["FlashTable"]) -> "Cost":
        return cls(sum(table.size for table in tables))

    @classmethod
    def of_conversion(cls, prices: CodePrices, symbols: int, writing: int, reading: int) -> "Cost":
        """Code that takes so many cycles to turn a word's `symbols` to text, and to read text."""
        return cls(
            prices.code_bytes,
            prices.stack_bytes + symbols,
            get_max_cycles=writing,
            contains_max_cycles=reading,
            find_max_cycles=reading,
            prefix_max_cycles=max(reading, writing),
            find_flash_bytes=prices.find_code_bytes,
            prefix_flash_bytes=prices.prefix_code_bytes,
        )

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(*map(add, astuple(self), astuple(other)))

    @property
    def lookup_cycles(self) -> int:
        """The slowest `get` or `contains`, of the list or of a subset."""
        return max(self.get_max_cycles, self.contains_max_cycles, self.subset_max_cycles)

    @property
    def max_cycles(self) -> int:
        return max(self.lookup_cycles, self.find_max_cycles, self.prefix_max_cycles)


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
class Queries:
    """The part of a library that `words_get` and `words_contains` do without.

    A codec's `source` follows its decoder and c/cursor.c. It defines these for c/queries.c, or if
    it `reads_text`, the public functions themselves. Symbols are as for `find_word`.

        static bool number_word(uint8_t *symbols, uint8_t length, words_index_t *index);
        /* Whether a word starts with these symbols, of which there is at least one. */
        static bool begins_word(uint8_t *symbols, uint8_t length);
        /* The cursor comes with its `prefix` and `length`, which may be 0. */
        static void start_reading(words_cursor_t *cursor);
        /* As `decode_word`, or 0 if there are no more words. It is then not called again. */
        static uint8_t read_next_word(words_cursor_t *cursor, uint8_t *symbols);
    """

    source: str = ""
    tables: Sequence[FlashTable] = ()
    constants: Mapping[str, int] = field(default_factory=dict)
    reader_bytes: int = 0
    """The room that the codec needs in a cursor, besides a `flash_t`."""


@dataclass(frozen=True)
class CodecLayer:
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
    """The whole library's cost, `emit.api_cost` included. RAM and cycles must not be too low."""
    constants: Mapping[str, int] = field(default_factory=dict)
    block_starts: Sequence[int] = (0,)
    """The numbers of the words where decoding starts afresh. A block's last word is its slowest."""
    reads_text: bool = False
    """If set, `decoder` works on UTF-8 and defines the public functions, not the two above."""
    layer: CodecLayer | None = None
    queries: Queries = field(default_factory=Queries)
    inline_data_bytes: int = 0
    """The size of data that is written into `decoder` and not into tables, as in JavaScript."""

    def wrapped(
        self, cost: Cost, renames: Mapping[str, str], places: Sequence[int] = ()
    ) -> "Encoding":
        """A layer over this encoding that adds `cost`, and has no C or tables of its own yet."""
        total, layer = self.predicted + cost, CodecLayer(self, renames, places)
        return Encoding(self.codec, self.words, self.order, (), "", total, layer=layer)

    @property
    def innermost(self) -> "Encoding":
        return self.layer.inner.innermost if self.layer else self

    @property
    def subsets(self) -> dict[str, tuple[str, ...]]:
        """The words of each subset, as its own `get` numbers them."""
        if self.words.numbering:
            return dict(self.words.subsets)
        members = {name: set(words) for name, words in self.words.subsets.items()}
        return {name: tuple(filter(members[name].__contains__, self.order)) for name in members}

    @property
    def data_bytes(self) -> int:
        """The data that `flash_bytes` counts. A subset needs `words_find`, and so a layer's."""
        tables = [*self.tables, *(self.queries.tables if self.layer and self.words.subsets else ())]
        inner = self.layer.inner.data_bytes if self.layer else 0
        return inner + self.inline_data_bytes + sum(table.size for table in tables)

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

Effort = Literal["quick", "best"]
"""How long a codec that trains may look for a smaller encoding. Both keep to the time limit."""


@cache
def c_source(*paths: str) -> str:
    """The text of some files under codecs/, one after another."""
    return "\n".join((package_data("library/codecs") / path).read_text("utf-8") for path in paths)


class WrongWordError(Exception):
    """A decoder did not give back the list. That is a fault in a codec, never in the list."""
