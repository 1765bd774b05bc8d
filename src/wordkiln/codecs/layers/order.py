"""Keep a list's own numbering, in a table from each word's number to the codec's: see order.c."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, groupby
from typing import NamedTuple

from wordkiln.codecs.encoding import Cost, Encoder, Encoding, FlashTable, Layer
from wordkiln.codecs.huffman import bits_to_bytes
from wordkiln.codecs.machine import Machine, OrderPrices
from wordkiln.codecs.word_list import WordList
from wordkiln.core.bundle import package_data

TIME_SHARE = 10
"""Runs may take one part in so many of a call's time."""
MAX_LEAST_BITS = 14


@dataclass(frozen=True)
class _Form:
    """One way to store the table."""

    tables: list[FlashTable]
    constants: dict[str, int]
    cost: Cost


class _Span(NamedTuple):
    """Words that follow one another both in the list, from `number`, and in the codec."""

    number: int
    place: int
    length: int


class _Run(NamedTuple):
    from_earlier: bool
    jump: int
    length: int


def with_order(encoder: Encoder) -> Encoder:
    """An encoder that numbers the words as their `numbering` does, where they have one."""

    def encode(words: WordList, max_cycles: int, machine: Machine) -> Encoding:
        if not words.numbering:
            return encoder(words, max_cycles, machine)
        prices, allowed = machine.prices.order, max_cycles // TIME_SHARE
        words = replace(words, wants_sorted=_is_nearly_sorted(words, allowed, prices))
        inner = encoder(words, max_cycles, machine)
        if tuple(inner.order) == words.numbering:
            return inner
        places = _places(words.numbering, inner.order)
        form = _smallest_form(places, allowed, prices)
        if (inner.predicted + form.cost).get_max_cycles > max_cycles:
            # A codec's order does not depend on its time limit, so the table stands.
            inner = encoder(words, max(1, max_cycles - form.cost.get_max_cycles), machine)
        return Encoding(
            codec=inner.codec,
            words=inner.words,
            order=words.numbering,
            tables=form.tables,
            decoder=package_data("codecs/layers/order.c").read_text("utf-8"),
            predicted=inner.predicted + form.cost,
            constants=form.constants,
            layer=Layer(inner, {"words_get": "get_in_codec_order"}, places),
        )

    return encode


def _is_nearly_sorted(words: WordList, max_cycles: int, prices: OrderPrices) -> bool:
    places = _places(words.numbering, words.words)
    room = _as_items(places, prices).tables[0].size
    return words.numbering == words.words or bool(_as_runs(places, max_cycles, prices, room))


def _places(words: Sequence[str], order: Sequence[str]) -> list[int]:
    place_of = {word: place for place, word in enumerate(order)}
    return [place_of[word] for word in words]


def _smallest_form(places: list[int], max_cycles: int, prices: OrderPrices) -> _Form:
    items = _as_items(places, prices)
    room = items.cost.flash_bytes - prices.runs_code_bytes
    return _as_runs(places, max_cycles, prices, room) or items


def _as_items(places: list[int], prices: OrderPrices) -> _Form:
    bits = max(1, max(places).bit_length())
    data = bits_to_bytes("".join(f"{place:0{bits}b}" for place in places))
    cycles = prices.call_cycles + prices.bit_cycles * (7 + bits)
    return _Form(
        [FlashTable("ORDER", 1, data, "The codec's number for each word.")],
        {"ORDER_ITEM_BITS": bits},
        Cost(len(data) + prices.items_code_bytes, prices.stack_bytes, cycles, 0),
    )


def _as_runs(places: list[int], max_cycles: int, prices: OrderPrices, room: int) -> _Form | None:
    """None unless the tables take under `room` bytes, and a call keeps within `max_cycles`."""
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
    tables = [FlashTable("ORDER", 1, b"".join(codes), "Runs of the codec's numbers.")]
    if len(codes) > 1:
        starts = list(accumulate(map(len, codes[:-1]), initial=0))
        tables += [
            FlashTable.narrowest("ORDER_FIRSTS", firsts, "The number of each block's first word."),
            FlashTable.narrowest("ORDER_STARTS", starts, "Each block's place in ORDER."),
        ]
    size = Cost.of_tables(tables)
    if size.flash_bytes >= room:
        return None
    constants = {
        "ORDER_BLOCKS": len(codes),
        "ORDER_JUMP_BITS": jump_bits,
        "ORDER_LENGTH_BITS": length_bits,
    }
    code_bytes = prices.runs_code_bytes + prices.blocks_code_bytes * (len(codes) > 1)
    return _Form(tables, constants, size + Cost(code_bytes, prices.stack_bytes, slowest, 0))


def _spans(places: list[int]) -> list[_Span]:
    groups = (list(group) for _, group in groupby(enumerate(places), lambda at: at[1] - at[0]))
    return [_Span(*group[0], len(group)) for group in groups]


def _runs(spans: Iterable[_Span]) -> Iterator[_Run]:
    """The spans of one block, as they are stored."""
    ends: list[int] = []
    for number, place, length in spans:
        earlier_end, last_end = ends or (number, number)
        from_earlier = abs(place - earlier_end) < abs(place - last_end)
        yield _Run(from_earlier, place - (earlier_end if from_earlier else last_end), length)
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
