"""Price a decoder for one chip from its prices on another, where both run the same C."""

import math
from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, NamedTuple, TypeVar

from wordkiln.library.codecs.machine import NeuralPrices, Step

T = TypeVar("T")
PORTABLE_ROWS = 255
"""The C keeps a row's number in a byte."""


class Rates(NamedTuple):
    """How many times as much a chip takes of each thing."""

    cycles: float
    code: float
    stack: float


def scaled(prices: T, rates: Rates, **own: Any) -> T:
    """A price list, or a part of one, at those rates. `own` prices stand as they are given.

    A price's name says what it counts. Anything else, such as a limit, is kept.
    """
    rate_by_ending = {
        "cycles": rates.cycles,
        "code_bytes": rates.code,
        "flash_bytes": rates.code,
        "stack_bytes": rates.stack,
    }

    def scale(name: str, value: Any) -> Any:
        if is_dataclass(value) and not isinstance(value, type):
            parts = {part.name: getattr(value, part.name) for part in fields(value)}
            return replace(value, **{key: scale(key, part) for key, part in parts.items()})
        if isinstance(value, Mapping):
            return {key: scale(name, item) for key, item in value.items()}
        rate = next((rate for end, rate in rate_by_ending.items() if name.endswith(end)), None)
        return value if rate is None else math.ceil(round(rate * value, 6))

    result: T = replace(scale("", prices), **own)
    return result


def portable(
    assembly: NeuralPrices, rates: Rates, steps: Mapping[Step, int], **own: Any
) -> NeuralPrices:
    """The neural decoder in C, whose steps have little to do with the assembly's prices."""
    prices = scaled(assembly, rates, max_rows=PORTABLE_ROWS, cursor_has_frames=True, **own)
    return replace(prices, step_cycles={**prices.step_cycles, **steps})
