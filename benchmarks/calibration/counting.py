"""How many times each price goes into each of a library's predicted figures.

The encoders only add prices up, and never say how often. But a figure is a sum of prices, or the
greatest of several sums. So raising one price a little, too little to move any block, raises the
figure by that price's count in the greatest sum. At any other prices the figure is at least that
sum still, so prices that lift the sum over a measurement lift the figure over it too.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import zip_longest
from random import Random

from benchmarks.calibration.samples import Sample
from wordkiln.library.codecs.encoding import Cost, Encoding
from wordkiln.library.targets.avr.target import AVR
from wordkiln.library.targets.price_list import PriceTables, price_list

Price = tuple[str, str]
"""A table of a price list, and a name in it."""

FINE = 1 << 24
"""Cycles are counted in so many parts, so that one more part is little enough."""
FIGURES = {
    "cycles": [f"{call}_max_cycles" for call in ("get", "contains", "find", "prefix", "subset")],
    "stack_bytes": ["ram_bytes", "whole_ram_bytes"],
    "code_bytes": ["flash_bytes", "find_flash_bytes", "prefix_flash_bytes"],
}
"""By the ending of the names of the prices that they are made of."""


@dataclass(frozen=True)
class Counted:
    name: str
    encoding: Encoding
    counts: Mapping[str, Mapping[Price, int]]
    """By figure."""
    besides: Mapping[str, int]
    """The part of each figure that has no price, such as tables and buffers."""
    frames_bytes: int
    """What `whole_ram_bytes` gains where the neural decoder is C."""


def figures(cost: Cost) -> dict[str, int]:
    return vars(cost) | {"whole_ram_bytes": cost.ram_bytes + cost.query_ram_bytes}


def unit_of(price: Price) -> str:
    return next(unit for unit in FIGURES if price[1].endswith(unit))


def flattened(tables: PriceTables) -> dict[Price, int]:
    return {(part, name): value for part, table in tables.items() for name, value in table.items()}


def tabled(prices: Mapping[Price, int]) -> PriceTables:
    tables: dict[str, dict[str, int]] = defaultdict(dict)
    for (part, name), value in prices.items():
        tables[part][name] = value
    return tables


class _MovedError(Exception):
    """A change of price changed the library."""


def count(sample: Sample, start: Mapping[Price, int]) -> Counted | None:
    """The library as the prices `start` lay it out. None if the least change lays it out anew."""
    reference_cycles = AVR.machine.prices.neural.reference_cycles

    def target_with(prices: Mapping[Price, int], in_assembly: bool = True):
        listed = price_list(tabled(prices), in_assembly, reference_cycles)
        return replace(AVR, machine=replace(AVR.machine, c_prices=listed, cycles_per_ms=FINE))

    limit = FINE * sample.limit(target_with(start)) + FINE // 2
    # A random fraction of a cycle on each price leaves no two sums equal.
    chance = Random(0)
    fine = {
        price: FINE * value + chance.randrange(FINE // 64) if unit_of(price) == "cycles" else value
        for price, value in start.items()
    }
    encoding = sample.encode(limit, target_with(fine))
    base, source = figures(encoding.predicted), AVR.library(encoding).source

    def rises(prices: list[Price]) -> dict[str, int]:
        for step in (1, -1):
            moved = sample.encode(limit, target_with(fine | {p: fine[p] + step for p in prices}))
            if moved.data_bytes == encoding.data_bytes and AVR.library(moved).source == source:
                return {
                    name: step * (x - base[name]) for name, x in figures(moved.predicted).items()
                }
        raise _MovedError

    counts: dict[str, dict[Price, int]] = {name: {} for each in FIGURES.values() for name in each}
    try:
        for part, table in tabled(start).items():
            prices = [(part, name) for name in table]
            if not any(rises(prices).values()):
                continue
            # A price of each unit can be raised at once, since they go into different figures.
            by_unit = ([price for price in prices if unit_of(price) == unit] for unit in FIGURES)
            for group in zip_longest(*by_unit):
                risen = rises(raised := [price for price in group if price])
                for price in raised:
                    for name in FIGURES[unit_of(price)]:
                        counts[name][price] = risen[name]
    except _MovedError:
        return None
    besides = {
        name: base[name] - sum(times * fine[price] for price, times in counts[name].items())
        for name in counts
    }
    if any(besides[name] for name in FIGURES["cycles"]):
        return None
    in_c = sample.encode(limit, target_with(fine, in_assembly=False)).predicted
    frames_bytes = in_c.query_ram_bytes - encoding.predicted.query_ram_bytes
    cycles = {name: base[name] // FINE for name in FIGURES["cycles"]}
    encoding = replace(encoding, predicted=replace(in_c, **cycles))
    return Counted(sample.name, encoding, counts, besides, frames_bytes)
