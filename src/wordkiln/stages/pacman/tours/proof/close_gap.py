"""Close the gap between the best walk known and the lower bound, on one form of the network.

Each stage improves the prices of the cuts, drops the columns that those prices rule out, and then
sweeps. The next stage's sweep is wider, so it takes longer and leaves fewer partial walks behind.
"""

from collections.abc import Iterator

import numpy as np

from wordkiln.core.progress import log
from wordkiln.stages.pacman.tours.budget import Budget
from wordkiln.stages.pacman.tours.network import SKIP, Network
from wordkiln.stages.pacman.tours.proof.integer_program import IntegerProgram, build_program
from wordkiln.stages.pacman.tours.proof.order import sweep_order
from wordkiln.stages.pacman.tours.proof.relaxation import ITERATIONS, SCALE, Relaxation
from wordkiln.stages.pacman.tours.proof.sweep import sweep
from wordkiln.stages.pacman.tours.proof.sweep_layout import lay_out_sweep
from wordkiln.stages.pacman.tours.record import Record

WIDTHS = [64 * 4**stage for stage in range(9)]
ROUNDS_BETWEEN_SWEEPS = 10
STALLED = SCALE // 100  # a gain in the bound too small to wait for


def close_gap(network: Network, record: Record, budget: Budget) -> Iterator[None]:
    """Improve the record's bound and walk, and yield often so that other methods get a turn.

    The caller must stop resuming this once the record is proven.
    """
    program = build_program(network)
    budget.spend(3_000 * len(program.ways))
    if not program.ways:
        record.offer_steps(program.fixed)
        record.raise_bound(program.fixed.cost)
        return
    relaxation = Relaxation(program, budget)
    prices = relaxation.prices()
    for stage, width in enumerate(WIDTHS):
        for _ in range(ROUNDS_BETWEEN_SWEEPS):
            # Later sweeps cost more, so it pays to spend longer on the prices that steer them.
            before, new_cuts = prices.bound, relaxation.tighten(ITERATIONS << min(stage, 4))
            prices = relaxation.prices()
            record.raise_bound(-(-prices.bound // SCALE))
            yield
            prices = relaxation.narrow(prices, record.target)
            if not new_cuts and abs(prices.bound - before) < STALLED:
                break

        program = relaxation.program
        # Where the sweep meets the hard part of a maze matters, so it takes both directions.
        order = sweep_order(program, _undecided_links(program), budget)[:: -1 if stage % 2 else 1]
        layout = lay_out_sweep(program, prices, order, budget)
        columns, bound = sweep(layout, longest=record.target, width=width, budget=budget)
        if columns is not None:
            skipped = np.delete(program.first[:-1], order).tolist()
            record.offer_steps(program.way(columns + skipped))
        record.raise_bound(bound)
        log.debug(
            "%d links, %d cuts, relaxed to %.2f; frontier %d, width %d: %d to %d steps",
            *(len(order), len(prices.need), prices.bound / SCALE, layout.node_slots - 1, width),
            *(record.lower_bound, record.length),
        )
        yield


def _undecided_links(program: IntegerProgram) -> list[int]:
    """All but the links that can only be skipped, which would widen the frontier for nothing."""
    useful = program.mode != SKIP
    # If a required node has lost every link, no walk is left. The sweep must meet it to find that.
    stranded = program.required.copy()
    stranded[program.u[useful]] = stranded[program.v[useful]] = False
    links: list[int] = np.unique(
        program.link[useful | stranded[program.u] | stranded[program.v]]
    ).tolist()
    return links
