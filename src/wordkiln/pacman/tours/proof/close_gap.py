"""Close the gap on one form of the network: price cuts, drop columns, then sweep ever wider."""

from collections.abc import Iterator

import numpy as np

from wordkiln.core.progress import log
from wordkiln.pacman.tours.budget import Budget
from wordkiln.pacman.tours.network import SKIP, Network
from wordkiln.pacman.tours.proof.integer_program import Model, build_model
from wordkiln.pacman.tours.proof.order import sweep_order
from wordkiln.pacman.tours.proof.relaxation import ITERATIONS, SCALE, Relaxation
from wordkiln.pacman.tours.proof.sweep import sweep
from wordkiln.pacman.tours.proof.sweep_layout import plan_sweep
from wordkiln.pacman.tours.record import Record

WIDTHS = [64 * 4**stage for stage in range(9)]
ROUNDS_BETWEEN_SWEEPS = 10
STALLED = SCALE // 100  # a gain in the bound too small to wait for


def prove(network: Network, record: Record, budget: Budget) -> Iterator[None]:
    """Improve the record's bound and walk, pausing often. Not to be resumed once it is proven."""
    model = build_model(network)
    budget.spend(3_000 * len(model.ways))
    if not model.ways:
        record.offer_steps(model.fixed)
        record.raise_bound(model.fixed.cost)
        return
    relaxation = Relaxation(model, budget)
    prices = relaxation.prices()
    for stage, width in enumerate(WIDTHS):
        for _ in range(ROUNDS_BETWEEN_SWEEPS):
            # As sweeps grow dearer, better prices are worth more.
            before, new_cuts = prices.bound, relaxation.tighten(ITERATIONS << min(stage, 4))
            prices = relaxation.prices()
            record.raise_bound(-(-prices.bound // SCALE))
            yield
            prices = relaxation.narrow(prices, record.target)
            if not new_cuts and abs(prices.bound - before) < STALLED:
                break

        model = relaxation.model
        # Where the sweep meets the hard part of a maze matters, so it takes both directions.
        order = sweep_order(model, _undecided_links(model), budget)[:: -1 if stage % 2 else 1]
        plan = plan_sweep(model, prices, order, budget)
        columns, bound = sweep(model, prices, plan, record.target, width, budget)
        if columns is not None:
            skipped = np.delete(model.first[:-1], order).tolist()
            record.offer_steps(model.way(columns + skipped))
        record.raise_bound(bound)
        log.debug(
            "%d links, %d cuts, relaxed to %.2f; frontier %d, width %d: %d to %d steps",
            *(len(order), len(prices.need), prices.bound / SCALE, plan.node_slots - 1, width),
            *(record.lower_bound, record.length),
        )
        yield


def _undecided_links(model: Model) -> list[int]:
    """All but the links that can only be skipped, which would widen the frontier for nothing."""
    useful = model.mode != SKIP
    # The sweep must still meet a required node that has lost every link, to find no walk.
    stranded = model.required.copy()
    stranded[model.u[useful]] = stranded[model.v[useful]] = False
    links: list[int] = np.unique(
        model.link[useful | stranded[model.u] | stranded[model.v]]
    ).tolist()
    return links
