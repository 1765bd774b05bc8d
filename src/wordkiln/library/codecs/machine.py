"""All that an encoder knows of the chip that it encodes for.

A codec counts what its decoder does, and a target says what each thing costs. The classes here are
the blank price list, and each file in `targets/prices/` fills one in. A price in cycles or RAM
must never be too low, since a library's limits are kept by adding them up.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True, kw_only=True)
class CodePrices:
    """A piece of C with a part in every public function."""

    code_bytes: int
    stack_bytes: int
    """Besides the buffers whose size depends on the list."""
    find_code_bytes: int
    prefix_code_bytes: int


@dataclass(frozen=True, kw_only=True)
class LetterPrices(CodePrices):
    """The public functions, which turn symbols to UTF-8 and back: c/letters_*.c."""

    call_cycles: int
    write_cycles: int
    """For each letter that `words_get` gives."""
    read_cycles: int
    """For each letter that `words_contains` is given."""
    search_cycles: int
    """For each item of the alphabet that such a letter is compared with."""


@dataclass(frozen=True, kw_only=True)
class IndexPrices:
    """What the codecs with equal blocks share: c/blocks.c."""

    mixed_length_code_bytes: int
    wide_index_code_bytes: int
    """Where a word's number needs 32 bits."""
    scan_code_bytes: int
    """What is saved where a block holds one word."""
    stack_bytes: int
    division_cycles: int
    bisect_code_bytes: int
    """What `words_find` gains where there are several blocks to search."""
    cursor_stack_bytes: int
    """A `words_cursor_t` of any codec, besides its prefix and the codec's `reader_bytes`."""


@dataclass(frozen=True, kw_only=True)
class CursorPrices(CodePrices):
    """What each of those codecs has of its own, in its decoder.c."""

    index_code_bytes: int
    """What is added where there are several blocks to search."""
    word_cycles: int
    """To move to the next word, besides reading it."""
    compare_cycles: int
    """To compare a word with the key, besides the parts that agree."""
    query_stack_bytes: int


@dataclass(frozen=True, kw_only=True)
class RawPrices(CursorPrices):
    skip_cycles: int
    """For each letter that is passed over."""
    letter_cycles: int
    """For each letter that is copied or compared."""
    bisect_cycles: int
    """For each step of a search for a prefix, besides its letters."""
    bisect_letter_cycles: int


@dataclass(frozen=True, kw_only=True)
class DeltaPrices(CursorPrices):
    clear_cycles: int
    """For each digit, at the start of a block."""
    chunk_cycles: int
    carry_cycles: int
    digit_cycles: int
    """For each digit that is compared."""
    convert_cycles: int
    """To turn a number into symbols or back, besides its letters and bits."""
    convert_letter_cycles: int
    convert_bit_cycles: int
    scan_cycles: int
    """For each word that a search for a prefix tries, besides reading it."""
    scan_digit_cycles: int


@dataclass(frozen=True, kw_only=True)
class FrontCodedPrices(CursorPrices):
    feature_code_bytes: int
    value_cycles: int
    """To read a value, besides the features of its context and the bits of its code."""
    feature_cycles: int
    multiply_cycles: int
    """What is added for each feature but the last, as it is multiplied by its stride."""
    bit_cycles: int
    copy_cycles: int
    """To copy a word out, besides its letters."""
    letter_cycles: int
    """For each letter that is copied or compared."""


class StepPrices(NamedTuple):
    """The cycles of each thing that the neural decoder does in a block."""

    start: int  # enter the decoder, read the first bits, and leave
    bit: int  # shift a bit into the arithmetic coder
    decision: int  # turn a logit into an answer
    output_group: int  # sum a group of outputs, besides its rows
    hidden_group: int  # sum a group of units, besides its rows
    row: int  # add one row to a group's sums
    candidate: int  # try a column as the next letter, besides the decision
    restart: int  # the extra work of a question on the way to a block's first word
    chosen: int  # write or compare the letter that was chosen
    commoner_letter: int  # pass a letter, on the way to the code of the chosen one
    child: int  # enter a child, besides its inputs and units
    input: int  # turn on the row of a letter or a depth
    zero_unit: int  # find that a unit's value is exactly 0
    active_unit: int  # turn on the row of a unit
    flag: int  # turn on the sibling flag or the word flag
    leave: int  # go back to a node's parent
    word: int  # count a word


@dataclass(frozen=True, kw_only=True)
class EndingPrices(CodePrices):
    """What the neural decoder takes besides, for a list that is stored as stems and endings."""

    check_cycles: int
    """For each column that is tried or chosen, to see whether it is an ending's."""
    stem_cycles: int
    """To pause the walk at a stem, and go on."""
    word_cycles: int
    letter_cycles: int
    """To write a letter of a word, and compare it."""
    change_cycles: int
    """For each item of the table of endings that is read."""


@dataclass(frozen=True, kw_only=True)
class NeuralPrices(CodePrices):
    mixed_length_code_bytes: int
    depth_code_bytes: int
    """Where the network has a row for each depth."""
    symbols_code_bytes: int
    """Where it decodes symbols, not the text itself."""
    symbol_cycles: int
    """For each such symbol that `words_get` counts."""
    least_flash_bytes: int
    """The size of the smallest whole library: the decoder and a model alone take this much."""
    steps: StepPrices
    call_cycles: int
    probe_cycles: int
    """For each block whose first word a search tries, besides decoding it."""
    find_hop_cycles: int
    """For each block that a search passes over."""
    get_hop_cycles: int
    wide_get_hop_cycles: int
    """Where a word's number needs 32 bits."""
    query_cycles: int
    """What a search in c/queries.c takes beyond `call_cycles`."""
    counting_probe_cycles: int
    """What it takes beyond `probe_cycles`."""
    counting_hop_cycles: int
    """What it takes in place of `find_hop_cycles`."""
    wide_counting_hop_cycles: int
    pause_cycles: int
    """What a cursor takes beyond `words_get`, besides its letters."""
    copy_cycles: int
    """For each letter of a cursor's prefix or word."""
    bisect_code_bytes: int
    """What `words_find` and the prefixes each gain where there are several blocks to search."""
    query_stack_bytes: int
    """It counts static data too, but not a byte for each letter of the longest word."""
    cursor_has_frames: bool
    """Whether the walk that cursors pause takes RAM of its own, as it does in C."""
    endings: EndingPrices
    reference_cycles: int
    """The time for about 300 nodes of the trie, which the sizes of the networks are tuned for."""
    max_rows: int
    """The most rows of a network that the decoder can address."""


@dataclass(frozen=True, kw_only=True)
class PagePrices(CodePrices):
    """An alphabet of more than 64 letters: layers/pages.c."""

    write_cycles: int
    """For each letter that `words_get` gives, besides its digits."""
    read_cycles: int
    """For each letter that `words_contains` is given, besides its digits and the search."""
    digit_cycles: int
    search_cycles: int
    """For each step of the binary search for a letter's page."""


@dataclass(frozen=True, kw_only=True)
class OrderPrices:
    """A numbering that is not the codec's: layers/order.c."""

    reader_code_bytes: int
    """The part of either form's code that a second table shares."""
    items_code_bytes: int
    runs_code_bytes: int
    blocks_code_bytes: int
    """What is added where the runs are cut into blocks."""
    stack_bytes: int
    call_cycles: int
    block_cycles: int
    """For each block that is passed over."""
    run_cycles: int
    """Besides its bits."""
    bit_cycles: int
    zero_cycles: int
    """What is added for a bit that is one of a number's opening zeros."""


@dataclass(frozen=True, kw_only=True)
class SubsetPrices:
    """Flags that mark some of the words: layers/flags.c."""

    code_bytes: int
    segments_code_bytes: int
    """What is added where the flags are cut into segments."""
    subset_code_bytes: int
    """For the two functions of each subset."""
    step_code_bytes: int
    """For each table of flags that those go through."""
    stack_bytes: int
    call_cycles: int
    """For each such table, besides the search and the codes."""
    search_cycles: int
    """For each step of the binary search for a segment."""
    code_cycles: int
    """Besides its bits."""
    bit_cycles: int
    mark_cycles: int
    """What is added for a code that passes a marked word."""


@dataclass(frozen=True, kw_only=True)
class ChipPrices:
    letter_range: LetterPrices
    letter_table: Mapping[int, LetterPrices]
    """By the bytes in an item of the table: 1, 2 or 4."""
    index: IndexPrices
    raw: RawPrices
    delta_reversed: DeltaPrices
    front_coded: FrontCodedPrices
    neural: NeuralPrices
    pages: PagePrices
    order: OrderPrices
    subsets: SubsetPrices


@dataclass(frozen=True, kw_only=True)
class Machine:
    cycles_per_ms: int
    flash_bytes: int
    max_library_ram_bytes: int
    """A codec that can trade RAM for flash keeps within this, to leave some for the program."""
    c_prices: ChipPrices | None
    """None for a machine that runs no C, and has codecs and prices of its own."""

    @property
    def prices(self) -> ChipPrices:
        assert self.c_prices, "a codec in C was used for a machine that runs none"
        return self.c_prices

    def cycles(self, milliseconds: float) -> int:
        """Infinity gives a number that no call reaches."""
        return round(min(milliseconds * self.cycles_per_ms, 2**53))

    def milliseconds(self, cycles: int) -> float:
        return cycles / self.cycles_per_ms
