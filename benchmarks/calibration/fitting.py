"""From counts and measurements to prices.

A bound's prices are not fitted from nothing. Operations come together, so the cheapest prices that
cover some lists make one of them pay for another, and fail on a list that parts the two.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import linprog, nnls

from benchmarks.calibration.counting import FIGURES, Counted, Price, figures, unit_of
from wordkiln.library.codecs.encoding import Cost

MARGINS = {"cycles": 0.05, "stack_bytes": 0.10}
"""By how much the priced part of a bound must pass each measurement, for lists unlike those."""
PULL = 0.5
"""Where sizes of code always come together, this keeps each near its present price."""


class Observation(NamedTuple):
    """One library, as one compiler builds it."""

    library: Counted
    cost: Cost


def fit(
    observations: Sequence[Observation],
    present: Mapping[Price, int],
    *,
    in_assembly: bool,
    exact: Collection[Price] = (),
    rescale: bool = False,
) -> dict[Price, int]:
    """The price of a bound falls only with `rescale`. Those that are `exact` stay as they are."""
    prices = dict(present)
    for unit in FIGURES:
        names = [name for name in present if unit_of(name) == unit and name not in exact]
        known = {name: present[name] for name in exact}
        counts, wanted = _rows(observations, names, unit, known, in_assembly)
        start = np.array([present[name] for name in names], float)
        if unit not in MARGINS:
            prices |= zip(names, map(round, _closest(counts, wanted, start)), strict=True)
            continue
        wanted *= 1 + MARGINS[unit]
        if rescale:
            start = _rescaled(counts, wanted, start, [part for part, _ in names])
        raised = _raised(counts, wanted, start)
        prices |= zip(names, (math.ceil(round(price, 3)) for price in raised), strict=True)
    return prices


def _rows(
    observations: Sequence[Observation],
    names: Sequence[Price],
    unit: str,
    known: Mapping[Price, int],
    in_assembly: bool,
) -> tuple[np.ndarray, np.ndarray]:
    """For each figure that was measured: the counts, and what their prices should come to."""
    counts, wanted = [], []
    for library, cost in observations:
        for measured, group in _measured(cost, unit):
            times = {x: sum(library.counts[y].get(x, 0) for y in group) for x in [*names, *known]}
            besides = sum(library.besides[figure] for figure in group)
            besides += sum(times[name] * price for name, price in known.items())
            if group == ["whole_ram_bytes"] and not in_assembly:
                besides += library.frames_bytes
            counts.append([times[name] for name in names])
            wanted.append(measured - besides)
    return np.array(counts, float).reshape(-1, len(names)), np.array(wanted, float)


def _measured(cost: Cost, unit: str) -> list[tuple[int, list[str]]]:
    """Each measurement, with the predicted figures that should add up to it."""
    groups: list[tuple[int, list[str]]] = []
    for figure in FIGURES[unit]:
        if measured := figures(cost)[figure]:
            groups.append((measured, [figure]))
        elif groups and unit == "code_bytes":
            # A linker that drops nothing has put this code into the figure before.
            groups[-1][1].append(figure)
    return groups


def _raised(counts: np.ndarray, wanted: np.ndarray, start: np.ndarray) -> np.ndarray:
    """The prices that reach every measurement with the least sum of squared relative rises.

    So a shortfall is laid on each operation by its share of the call. This is Lawson and Hanson's
    "least distance programming", which turns it into non-negative least squares.
    """
    shares, needed = counts * start, wanted - counts @ start
    scale = np.maximum(1, abs(shares).sum(axis=1))
    limits = np.vstack(
        [np.column_stack([shares, needed]) / scale[:, None], _none_falls(len(start))]
    )
    goal = np.append(np.zeros(len(start)), 1)
    residual = limits.T @ nnls(limits.T, goal)[0] - goal
    if abs(residual[-1]) < 1e-9:
        raise ValueError("No prices cover the measurements, so some work is not being counted.")
    return start * (1 - residual[:-1] / residual[-1])


def _none_falls(prices: int) -> np.ndarray:
    return np.eye(prices, prices + 1)


def _rescaled(
    counts: np.ndarray, wanted: np.ndarray, start: np.ndarray, parts: Sequence[str]
) -> np.ndarray:
    """One factor for each part of a library, which cover the measurements with the least waste."""
    in_part = np.array([[part == other for other in dict.fromkeys(parts)] for part in parts])
    sums = (counts * start) @ in_part
    shares = sums / np.maximum(1, sums.sum(axis=1))[:, None]
    bounds = [(0, None) if used else (1, 1) for used in sums.any(axis=0)]
    return start * (in_part @ linprog(shares.sum(axis=0), -sums, -wanted, bounds=bounds).x)


def _closest(counts: np.ndarray, wanted: np.ndarray, start: np.ndarray) -> np.ndarray:
    pull = PULL * np.eye(len(start))
    return nnls(np.vstack([counts, pull]), np.append(wanted, PULL * start))[0]
