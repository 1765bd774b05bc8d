"""Subsets: flags on the words' numbers, with a `get` and a `contains` for each.

A table of flags splits some words in two. A subset is flagged within the smallest such part that
holds it, so levels that share out a list, or lie one inside another, do not each pay in full.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from wordkiln.library.codecs.encoding import Cost, Encoder, Encoding, FlashTable, Queries, c_source
from wordkiln.library.codecs.layers.flags import RiceFlags, Segments
from wordkiln.library.codecs.layers.permutation import Permutation, places_of, smallest_permutation
from wordkiln.library.codecs.machine import ChipPrices, Machine
from wordkiln.library.codecs.word_list import WordList

TIME_SHARES = (4, 8, 16)
"""The flags are tried with one part in so many of a call's time, and any that the codec leaves.
More time means longer segments, or none, but shorter blocks in the codec."""
MAX_STEPS = 3
"""The most tables on the way to a subset. More would leave each so little time that it grew."""
LEAST_CODE_BYTES = 4
"""The shortest segment. Below this, the search slows by about as much as the reading speeds up."""


class _Narrowing(NamedTuple):
    table: int
    kind: str


class _Selection(NamedTuple):
    """Some of the words in the list's order, and the way to them from the whole list."""

    words: list[str]
    steps: tuple[_Narrowing, ...]


@dataclass(frozen=True)
class _FlagPlan:
    flags: list[RiceFlags]
    parts: dict[str, _Selection]
    orders: dict[str, Permutation]
    """A table for each subset whose own numbering is not in the list's order."""
    code_bytes: int
    """The bytes of codes in a segment, or 0 where the flags are not cut."""
    segments: tuple[Segments, ...]

    @property
    def cycles(self) -> int:
        return max(
            sum(self.segments[step.table].cycles for step in part.steps)
            + (self.orders[name].cycles if name in self.orders else 0)
            for name, part in self.parts.items()
        )


def with_subsets(encoder: Encoder, words: WordList, max_cycles: int, machine: Machine) -> Encoding:
    """Encode the words, and store their `subsets` too."""
    if not words.subsets:
        return encoder(words, max_cycles, machine)
    # The codec first gets all the time, so that it learns as it would with no subsets.
    unconstrained = encoder(words, max_cycles, machine)
    prices = machine.prices

    def spare(inner: Encoding) -> int:
        return max_cycles - _inner_cycles(inner) - prices.subsets.call_cycles

    def with_time_for(plan: _FlagPlan) -> Encoding:
        inner = unconstrained
        if plan.cycles > spare(inner):
            allowed = max_cycles - plan.cycles - prices.subsets.call_cycles
            inner = encoder(words, max(1, allowed), machine)
            plan = _plan(inner, spare(inner), prices)
        return _layered(inner, plan, prices)

    def rank(encoding: Encoding) -> tuple[int, int]:
        cost = encoding.predicted
        return max(0, cost.lookup_cycles - max_cycles), cost.flash_bytes

    times = (max(spare(unconstrained), max_cycles // share) for share in TIME_SHARES)
    plans = (_plan(unconstrained, time, prices) for time in times)
    distinct_plans = {plan.code_bytes: plan for plan in plans}.values()
    return min(map(with_time_for, distinct_plans), key=rank)


def _inner_cycles(inner: Encoding) -> int:
    return max(inner.predicted.get_max_cycles, inner.predicted.find_max_cycles)


def _plan(inner: Encoding, max_cycles: int, prices: ChipPrices) -> _FlagPlan:
    """The plan with the longest segments that keeps within the time, or else the quickest."""
    flags, parts = _split(inner)
    orders = {}
    for number, (name, members) in enumerate(inner.subsets.items()):
        if list(members) != parts[name].words:
            places, table = places_of(members, parts[name].words), f"SUBSET_{number}_ORDER"
            orders[name] = smallest_permutation(table, places, max_cycles // 2, prices.order)
    size, longest = 0, max((each.code_bytes for each in flags), default=0)
    while True:
        segments = tuple(each.cut(size, prices.subsets) for each in flags)
        plan = _FlagPlan(flags, parts, orders, size, segments)
        if plan.cycles <= max_cycles or (size or longest) <= LEAST_CODE_BYTES:
            return plan
        size = max(LEAST_CODE_BYTES, (size or longest) * max_cycles // plan.cycles)


def _split(inner: Encoding) -> tuple[list[RiceFlags], dict[str, _Selection]]:
    flags: list[RiceFlags] = []
    known, parts = [_Selection(list(inner.order), ())], {}
    for name, words in sorted(inner.words.subsets.items(), key=lambda item: -len(item[1])):
        members = set(words)
        holders = (
            part
            for part in known
            if (len(part.steps) < MAX_STEPS or len(part.words) == len(members))
            and members.issubset(part.words)
        )
        parts[name] = holder = min(holders, key=lambda part: len(part.words))
        if len(members) < len(holder.words):
            # Rice codes suit rare marks, so the smaller side has them.
            is_marked = 2 * len(members) <= len(holder.words)
            kinds = ("MARKED", "UNMARKED") if is_marked else ("UNMARKED", "MARKED")
            for kind, belongs in zip(kinds, (True, False), strict=True):
                side = [word for word in holder.words if (word in members) == belongs]
                known.append(_Selection(side, (*holder.steps, _Narrowing(len(flags), kind))))
            parts[name] = known[-2]
            marks = [(word in members) == is_marked for word in holder.words]
            flags.append(RiceFlags(marks, inner.words.index_bytes))
    return flags, parts


def _layered(inner: Encoding, plan: _FlagPlan, prices: ChipPrices) -> Encoding:
    steps = [step for part in plan.parts.values() for step in part.steps]
    tables = [
        FlashTable(f"FLAGS_{number}", 1, segments.data, "Which words are marked.")
        for number, segments in enumerate(plan.segments)
    ]
    constants = {
        "SEGMENT_BYTES": plan.code_bytes and plan.code_bytes + 2 * inner.words.index_bytes,
        "USES_UNMARKED": int(any(step.kind == "UNMARKED" for step in steps)),
    }
    for order in plan.orders.values():
        tables += order.tables
        constants |= order.constants
    sources = [c_source("layers/flags.c")] if steps else []
    sources += ("\n".join(_functions(name, plan)) for name in inner.words.subsets)
    price, cost = prices.subsets, inner.predicted
    reader_bytes = price.code_bytes if steps else 0
    reader_bytes += price.segments_code_bytes if plan.code_bytes else 0
    code_bytes = (
        reader_bytes * inner.words.index_bytes // 2
        + price.subset_code_bytes * len(plan.parts)
        + price.step_code_bytes * len(steps)
        + sum(order.code_bytes for order in plan.orders.values())
    )
    # A subset's `contains` brings in `words_find`.
    own = Cost.of_tables(tables) + Cost(
        code_bytes + cost.find_flash_bytes,
        price.stack_bytes * inner.words.index_bytes // 2,
        subset_max_cycles=_inner_cycles(inner) + price.call_cycles + plan.cycles,
        find_flash_bytes=-cost.find_flash_bytes,
    )
    return replace(inner.wrapped(own, {}), queries=Queries("\n".join(sources), tables, constants))


def _functions(name: str, plan: _FlagPlan) -> Iterator[str]:
    """The lines of a subset's C. Its `get` goes up the steps, and its `contains` goes down them."""

    def renumber(step: _Narrowing, kinds: str) -> str:
        table = f"START_OF(FLAGS_{step.table}), {plan.segments[step.table].count}"
        return f"    index = renumber(index, {kinds}, {table}, {plan.flags[step.table].skip});"

    steps, order = plan.parts[name].steps, plan.orders.get(name)
    if order:
        yield order.source(order.name.lower())
    yield f"bool words_{name}_get(words_index_t index, char *out)\n{{"
    yield f"    if (index >= WORDS_{name.upper()}_COUNT)\n        return false;"
    if order:
        yield f"    index = {order.name.lower()}(index);"
    yield from (renumber(step, f"{step.kind}, EITHER") for step in reversed(steps))
    yield "    return words_get(index, out);\n}\n"
    yield f"bool words_{name}_contains(const char *word)\n{{"
    yield "    words_index_t index;\n    if (!words_find(word, &index))\n        return false;"
    for step in steps:
        yield renumber(step, f"EITHER, {step.kind}")
        yield "    if (index == NO_NUMBER)\n        return false;"
    yield "    return true;\n}\n"
