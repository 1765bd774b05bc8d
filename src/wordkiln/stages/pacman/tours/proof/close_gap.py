"""Close the gap between the best walk known and the lower bound, on one form of the graph.

Each stage improves the cuts' dual values, drops the columns that those rule out, and then
sweeps. The next stage's sweep is wider, so it takes longer and leaves fewer partial walks behind.
"""

from collections.abc import Iterator

import numpy as np

from wordkiln.core.progress import log
from wordkiln.stages.pacman.tours.incumbent import Incumbent
from wordkiln.stages.pacman.tours.problems import Budget
from wordkiln.stages.pacman.tours.proof.integer_program import IntegerProgram, build_program
from wordkiln.stages.pacman.tours.proof.relaxation import ITERATIONS, SCALE, Relaxation
from wordkiln.stages.pacman.tours.proof.sweep import sweep
from wordkiln.stages.pacman.tours.proof.sweep_plan import plan_sweep, sweep_order
from wordkiln.stages.pacman.tours.reduction import SKIP, ReducedGraph

WIDTHS = [64 * 4**stage for stage in range(9)]
ROUNDS_BETWEEN_SWEEPS = 10
STALLED = SCALE // 100  # a gain in the bound too small to wait for


def close_gap(graph: ReducedGraph, incumbent: Incumbent, budget: Budget) -> Iterator[None]:
    """Improve the incumbent's bound and walk, and yield often so that other methods get a turn.

    The caller must stop resuming this once the incumbent is proven.
    """
    program = build_program(graph)
    budget.spend(3_000 * len(program.ways))
    if not program.ways:
        incumbent.offer_steps(program.fixed)
        incumbent.raise_bound(program.fixed.cost)
        return
    relaxation = Relaxation(program, budget)
    duals = relaxation.duals()
    for stage, width in enumerate(WIDTHS):
        for _ in range(ROUNDS_BETWEEN_SWEEPS):
            # Later sweeps cost more, so it pays to spend longer on the duals that steer them.
            before, new_cuts = duals.bound, relaxation.tighten(ITERATIONS << min(stage, 4))
            duals = relaxation.duals()
            incumbent.raise_bound(-(-duals.bound // SCALE))
            yield
            duals = relaxation.fix_columns(duals, incumbent.target)
            if not new_cuts and abs(duals.bound - before) < STALLED:
                break

        program = relaxation.program
        # Where the sweep meets the hard part of a maze matters, so it takes both directions.
        order = sweep_order(program, _undecided_links(program), budget)[:: -1 if stage % 2 else 1]
        plan = plan_sweep(program, duals, order, budget)
        columns, bound = sweep(plan, longest=incumbent.target, width=width, budget=budget)
        if columns is not None:
            skipped = np.delete(program.first[:-1], order).tolist()
            incumbent.offer_steps(program.way(columns + skipped))
        incumbent.raise_bound(bound)
        log.debug(
            "%d links, %d cuts, relaxed to %.2f; frontier %d, width %d: %d to %d steps",
            *(len(order), len(duals.need), duals.bound / SCALE, plan.node_slots - 1, width),
            *(incumbent.lower_bound, incumbent.length),
        )
        yield


def _undecided_links(program: IntegerProgram) -> list[int]:
    """All but the links that can only be skipped, which would widen the frontier for nothing."""
    useful = program.mode != SKIP
    # If a required node has lost every link, no walk is left. The sweep must meet it to find that.
    isolated = program.required.copy()
    isolated[program.u[useful]] = isolated[program.v[useful]] = False
    links: list[int] = np.unique(
        program.link[useful | isolated[program.u] | isolated[program.v]]
    ).tolist()
    return links
