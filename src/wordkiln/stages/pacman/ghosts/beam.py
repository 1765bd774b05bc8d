"""One pass of the search: a beam of games that all take one more step at a time."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.arrays import Ints
from wordkiln.stages.pacman.ghosts.arena import HEADINGS, Arena
from wordkiln.stages.pacman.ghosts.engine import food_of, new_game, playfield_of
from wordkiln.stages.pacman.ghosts.plans import NO_PLAN, Plans, TileGraph, branch
from wordkiln.stages.pacman.ghosts.strides import States, Strides, play_strides
from wordkiln.stages.pacman.tours.problems import Budget

SLACK = 12  # a plan that costs this much more than the best of its step is dropped
BEAM_BYTES = 1 << 29
# What each costs the budget.
STEP_WORK, STRIDE_WORK, FRAME_WORK, STOP_WORK = 400_000, 400, 130, 8


@dataclass(frozen=True)
class Timing:
    """The delays that a pass tries before each step, and which games it prefers."""

    delays: tuple[int, ...]
    soonest_first: bool  # otherwise time is no object, which keeps the beam more varied


NO_WAITING = Timing((0, 3), soonest_first=True)
WAITING = Timing((0, 3, 14, 30), soonest_first=False)
RETIMING = Timing(WAITING.delays, soonest_first=True)


class Beam:
    def __init__(self, arena: Arena, graph: TileGraph, first: Plans, budget: Budget) -> None:
        self._field, self._food = playfield_of(arena), food_of(arena)
        self._graph, self._first, self._budget = graph, first, budget
        game, ghosts = new_game(arena, self._field)
        self._start = States(np.array([game]), ghosts[None], *np.zeros((4, 1), np.int64))

    def search(self, timing: Timing, width: int, longest: int, along: str = "") -> Strides | None:
        """The first route found of up to `longest` steps, keeping `width` games at each step.

        With `along`, the moves are those, and only their timing is sought.
        """
        plans, states, history = self._first, self._start, []
        width = min(width, BEAM_BYTES // self._bytes_per_state(longest))
        budget_before, states_tried = self._budget.left, 0
        for step in range(longest):
            states_tried += len(states.plan)
            plans, following = self._branch(plans, longest - step - 1, along[step : step + 1])
            states, keys = self._stride(states, plans, following, timing)
            if not keys.any() or self._budget.left <= 0:
                break
            # Narrow the beam if the budget would not last to the end of the route.
            work_per_state = (budget_before - self._budget.left) // states_tried
            affordable = self._budget.left // (work_per_state * (1 + int(plans.cost.min())))
            most = max(1, min(width, affordable))
            states = states.only(_most_promising(states, keys, plans, timing)[:most])
            history.append(np.array([states.parent, states.way, states.delay], np.int32))
            if (cleared := np.flatnonzero(states.games["pellets"] == 0)).size:
                return _trace(history, int(cleared[0]))
            in_use, states.plan[:] = np.unique(states.plan, return_inverse=True)
            plans = plans.only(in_use)
        return None

    def _bytes_per_state(self, steps: int) -> int:
        """The memory for a state's children, their plans, and its share of the history."""
        return 3_000 + 10 * self._first.order.size + 12 * steps

    def _branch(self, plans: Plans, highest_cost: int, only_way: str) -> tuple[Plans, Ints]:
        """As `branch`, but plans with the same tile and pellets give way to their cheapest."""
        plans, following, looked_at = branch(self._graph, plans)
        self._budget.spend(STEP_WORK + STOP_WORK * looked_at)
        if only_way:
            following[:, [way != only_way for way in HEADINGS]] = NO_PLAN
            return plans, following
        by_cost = np.argsort(plans.cost, kind="stable")
        keys = (plans.eaten + plans.tile)[by_cost]
        _, firsts, group = np.unique(keys, return_index=True, return_inverse=True)
        stand_in = np.empty_like(by_cost)
        stand_in[by_cost] = by_cost[firsts][group]
        stand_in[plans.cost[stand_in] > min(highest_cost, plans.cost.min() + SLACK)] = NO_PLAN
        return plans, np.where(following == NO_PLAN, NO_PLAN, stand_in[following])

    def _stride(
        self, states: States, plans: Plans, following: Ints, timing: Timing
    ) -> tuple[States, Ints]:
        """Every state after every stride that has a plan, and the keys of `play_strides`."""
        parent, way = np.nonzero(following[states.plan] != NO_PLAN)
        delay = np.tile(timing.delays, len(parent))
        parent, way = parent.repeat(len(timing.delays)), way.repeat(len(timing.delays))
        # Going straight on, a delay that is shorter than the tile changes nothing.
        useful = (way != states.games["heading"][parent]) | (delay != NO_WAITING.delays[-1])
        parent, way, delay = parent[useful], way[useful], delay[useful]
        games, ghosts, old_plan, *_ = states.only(parent)
        children = States(games, ghosts, following[old_plan, way], parent, way, delay)
        keys, meal = np.empty(len(parent), np.int64), np.zeros_like(self._food)
        frames = play_strides(self._field, self._graph, plans, children, self._food, meal, keys)
        self._budget.spend(STRIDE_WORK * len(keys) + FRAME_WORK * frames)
        return children, keys


def _most_promising(states: States, keys: Ints, plans: Plans, timing: Timing) -> Ints:
    """The living states, best first, with only the soonest of any that share a key.

    The cheapest plan may be a trap, so it must not take the whole beam. A plan gets half as many
    places for each step more that it costs.
    """
    alive = np.flatnonzero(keys)
    by_time = alive[np.argsort(states.games["frame"][alive], kind="stable")]
    _, firsts = np.unique(keys[by_time], return_index=True)
    distinct = by_time[np.sort(firsts) if timing.soonest_first else firsts]
    by_plan = distinct[np.argsort(states.plan[distinct], kind="stable")]
    plan = states.plan[by_plan]
    place_in_plan = 1 + np.arange(len(plan)) - np.searchsorted(plan, plan)
    extra_cost = np.minimum(plans.cost[plan] - plans.cost[plan].min(), SLACK)
    best_first: Ints = by_plan[np.argsort(place_in_plan << extra_cost, kind="stable")]
    return best_first


def _trace(history: list[NDArray[np.int32]], state: int) -> Strides:
    strides = []
    for layer in reversed(history):
        state, way, delay = layer[:, state].tolist()
        strides.append((way, delay))
    return strides[::-1]
