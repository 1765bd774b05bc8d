"""A table from one numbering of some words to another, and the C that reads it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from string import Template
from typing import NamedTuple

from wordkiln.library.codecs.encoding import FlashTable, c_source
from wordkiln.library.codecs.huffman import bits_to_bytes
from wordkiln.library.codecs.machine import OrderPrices

MAX_LEAST_BITS = 14


@dataclass(frozen=True)
class Permutation:
    name: str
    tables: list[FlashTable]
    constants: dict[str, int]
    code_bytes: int
    cycles: int

    @property
    def data_bytes(self) -> int:
        return sum(table.size for table in self.tables)

    @property
    def flash_bytes(self) -> int:
        return self.data_bytes + self.code_bytes

    def source(self, function: str) -> str:
        """Defines `static words_index_t function(words_index_t index)`."""
        template = Template(c_source("layers/permutation.c.in"))
        return template.substitute(TABLE=self.name, function=function)


class _Span(NamedTuple):
    """Words that follow one another in both numberings: from `number`, and from `place`."""

    number: int
    place: int
    length: int


class _StoredRun(NamedTuple):
    from_earlier: bool
    jump: int
    length: int


def places_of(words: Sequence[str], order: Sequence[str]) -> list[int]:
    place_of = {word: place for place, word in enumerate(order)}
    return [place_of[word] for word in words]


def smallest_permutation(
    name: str, places: list[int], max_cycles: int, prices: OrderPrices
) -> Permutation:
    """The table `name`, which gives `places[number]`."""
    items, runs = _as_items(name, places, prices), _as_runs(name, places, max_cycles, prices)
    return runs if runs and runs.data_bytes + prices.runs_code_bytes < items.flash_bytes else items


def is_mostly_runs(places: list[int], max_cycles: int, prices: OrderPrices) -> bool:
    runs = _as_runs("", places, max_cycles, prices)
    return runs is not None and runs.data_bytes < _as_items("", places, prices).data_bytes


def _as_items(name: str, places: list[int], prices: OrderPrices) -> Permutation:
    bits = max(1, max(places).bit_length())
    data = bits_to_bytes("".join(f"{place:0{bits}b}" for place in places))
    cycles = prices.call_cycles + prices.bit_cycles * (7 + bits)
    return Permutation(
        name,
        [FlashTable(name, 1, data, "The new number for each word.")],
        {f"{name}_ITEM_BITS": bits},
        prices.items_code_bytes,
        cycles,
    )


def _as_runs(
    name: str, places: list[int], max_cycles: int, prices: OrderPrices
) -> Permutation | None:
    """None if a call cannot keep within `max_cycles`."""
    spans = _spans(places)
    runs = list(_runs(spans))
    jump_bits = _best_least_bits(abs(run.jump) for run in runs)
    length_bits = _best_least_bits(run.length - 1 for run in runs)
    firsts: list[int] = []
    codes: list[bytes] = []
    slowest = done = 0
    while done < len(spans):
        # A block holds as many runs as there is time for, once those before have been passed over.
        cycles, bits = prices.call_cycles + prices.block_cycles * len(firsts), ""
        firsts.append(spans[done].number)
        for run in _runs(spans[at] for at in range(done, len(spans))):
            jump, length = _golomb(abs(run.jump), jump_bits), _golomb(run.length - 1, length_bits)
            code = f"{run.from_earlier:d}{jump}{f'{run.jump < 0:d}' if run.jump else ''}{length}"
            cycles += prices.run_cycles + prices.bit_cycles * len(code)
            cycles += prices.zero_cycles * (jump.index("1") + length.index("1"))
            if cycles > max_cycles:
                break
            bits, slowest, done = bits + code, max(slowest, cycles), done + 1
        if not bits:
            return None
        codes.append(bits_to_bytes(bits))
    tables = [FlashTable(name, 1, b"".join(codes), "Runs of the new numbers.")]
    if len(codes) > 1:
        starts = list(accumulate(map(len, codes[:-1]), initial=0))
        tables += [
            FlashTable.narrowest(
                f"{name}_FIRSTS", firsts, "The number of each block's first word."
            ),
            FlashTable.narrowest(f"{name}_STARTS", starts, f"Each block's place in {name}."),
        ]
    constants = {
        f"{name}_BLOCKS": len(codes),
        f"{name}_JUMP_BITS": jump_bits,
        f"{name}_LENGTH_BITS": length_bits,
    }
    code_bytes = prices.runs_code_bytes + (prices.blocks_code_bytes if len(codes) > 1 else 0)
    return Permutation(name, tables, constants, code_bytes, slowest)


def _spans(places: list[int]) -> list[_Span]:
    groups = (list(group) for _, group in groupby(enumerate(places), lambda at: at[1] - at[0]))
    return [_Span(*group[0], len(group)) for group in groups]


def _runs(spans: Iterable[_Span]) -> Iterator[_StoredRun]:
    """The spans of one block, as they are stored."""
    ends: list[int] = []
    for number, place, length in spans:
        earlier_end, last_end = ends or (number, number)
        from_earlier = abs(place - earlier_end) < abs(place - last_end)
        yield _StoredRun(from_earlier, place - (earlier_end if from_earlier else last_end), length)
        ends = [last_end, place + length]


def _golomb(number: int, least_bits: int) -> str:
    digits = f"{number + (1 << least_bits):b}"
    return "0" * (len(digits) - 1 - least_bits) + digits


def _best_least_bits(numbers: Iterable[int]) -> int:
    counts = Counter(numbers).items()
    return min(
        range(MAX_LEAST_BITS + 1),
        key=lambda bits: sum(len(_golomb(number, bits)) * count for number, count in counts),
    )
