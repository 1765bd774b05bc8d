"""Train a network on a trie, and settle its weights on the values that a byte can hold."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.progress import Progress
from wordkiln.library.codecs.neural.gradients import LANES, RUN_NODES, Learner, learn
from wordkiln.library.codecs.neural.network import GROUP_COLUMNS, WEIGHT_PAIRS, Network, Shape
from wordkiln.library.codecs.neural.trie import Trie

INITIAL_SPREAD = 48
FIRST_RATE = 3.0
SETTLING_RATE = 0.375

PRUNING_ROUNDS = range(10, 42)
FREE_ROUNDS = 140
SETTLING_ROUNDS = 60
ROUNDS = FREE_ROUNDS + SETTLING_ROUNDS

POLISHED_SHARE = 0.2
POLISH_ROUNDS = 8
POLISH_SETTLING_ROUNDS = 6


def train(
    trie: Trie, shape: Shape, visits: int, thrift: int, seed: int, progress: Progress
) -> Network:
    """Learn from about `visits` nodes, and advance `progress` by `ROUNDS`.

    `thrift` is the penalty on an active unit, which takes time, and so makes blocks shorter.

    The rate falls through the free rounds. In so small a network some units die or learn little,
    so it starts with half as many again, and the least useful are pruned early. Each settling
    round pins the pairs of weights that are nearest to a storable pair, and the rest go on
    learning to make up for the change.
    """
    # Unlike its newer generators, NumPy's RandomState promises the same numbers for good.
    random = np.random.RandomState(seed)
    final_units, spare_groups = shape.units, -(-shape.units // (2 * GROUP_COLUMNS))
    pair_count = int(shape.stored().sum()) // 2
    shape = shape.with_units(final_units + GROUP_COLUMNS * spare_groups)
    initial = (random.random_sample((shape.rows, shape.columns)) - 0.5) * INITIAL_SPREAD
    learner = _new_learner(initial * shape.stored(), free=shape.stored())
    for done, runs in enumerate(_shuffled_runs(len(trie.depth), visits, random)):
        rate = SETTLING_RATE + (FIRST_RATE - SETTLING_RATE) * max(0, 1 - done / FREE_ROUNDS)
        learn(learner, shape, trie, runs, rate, thrift)
        if done in PRUNING_ROUNDS:
            left = -(-spare_groups * (PRUNING_ROUNDS[-1] - done) // len(PRUNING_ROUNDS))
            if (units := final_units + GROUP_COLUMNS * left) < shape.units:
                learner, shape = _pruned(learner, shape, units), shape.with_units(units)
        if done >= FREE_ROUNDS:
            _settle(learner, pair_count * (ROUNDS - 1 - done) // SETTLING_ROUNDS)
        progress.advance()
    return Network(shape, learner.weights[: shape.rows, : shape.columns].copy())


def polish(
    network: Network,
    trie: Trie,
    visits: int,
    thrift: int,
    cost: Callable[[Network], int],
    progress: Progress,
) -> Network:
    """Again and again, unpin some weights and settle them afresh, keeping what lowers `cost`."""
    random = np.random.RandomState(0)
    shape, least = network.shape, cost(network)
    rounds = _shuffled_runs(len(trie.depth), visits, random)
    for attempt in np.split(rounds, ROUNDS // POLISH_ROUNDS):
        pairs = random.random_sample((shape.rows, shape.columns // 2)) < POLISHED_SHARE
        free = np.repeat(pairs, 2, axis=1) & shape.stored()
        learner = _new_learner(network.weights, free)
        for done, runs in enumerate(attempt, 1):
            left = min(POLISH_ROUNDS - done, POLISH_SETTLING_ROUNDS)
            rate = SETTLING_RATE * (2 if left == POLISH_SETTLING_ROUNDS else 1)
            learn(learner, shape, trie, runs, rate, thrift)
            _settle(learner, int(free.sum()) // 2 * left // POLISH_SETTLING_ROUNDS)
            progress.advance()
        candidate = Network(shape, learner.weights[:, : shape.columns].copy())
        if (candidate_cost := cost(candidate)) < least:
            network, least = candidate, candidate_cost
    return network


def _shuffled_runs(nodes: int, visits: int, random: np.random.RandomState) -> NDArray[np.int64]:
    """A row of runs for each round."""
    run_count = -(-nodes // RUN_NODES)
    wanted = ROUNDS * max(1, visits // (RUN_NODES * ROUNDS))
    epochs = [random.permutation(run_count) for _ in range(-(-wanted // run_count))]
    return np.concatenate(epochs, dtype=np.int64)[:wanted].reshape(ROUNDS, -1)


def _new_learner(initial: NDArray[Any], free: NDArray[np.bool_]) -> Learner:
    exact = _padded(initial.astype(np.float32))
    weights = np.rint(exact).astype(np.int32)
    mean, mean_square = np.zeros_like(exact), np.zeros_like(exact)
    return Learner(exact, weights, _padded(free.astype(np.float32)), 0 * weights, mean, mean_square)


def _padded(matrix: NDArray[Any]) -> NDArray[Any]:
    return np.ascontiguousarray(np.pad(matrix, ((0, 0), (0, -matrix.shape[1] % LANES))))


def _pruned(learner: Learner, shape: Shape, units: int) -> Learner:
    """Keep the units whose loss would hurt most, with Adam's mean squares for the curvature."""
    harm = learner.mean_square * learner.exact * learner.exact
    harms = [math.fsum(row) for row in harm[: shape.units].tolist()]
    kept = np.sort(np.argsort(harms, kind="stable")[-units:])
    places = np.ix_(np.r_[kept, shape.units : shape.rows], np.r_[kept, shape.units : shape.columns])
    return Learner(*(_padded(matrix[places]) for matrix in learner))


def _settle(learner: Learner, leave_free: int) -> None:
    exact, free = learner.exact.reshape(-1, 2), learner.free.reshape(-1, 2)
    loose = np.flatnonzero(free[:, 0])
    first, second = (exact[loose, side, None] - WEIGHT_PAIRS[:, side] for side in (0, 1))
    distances = first * first + second * second
    nearest = np.argsort(distances.min(axis=1), kind="stable")[: len(loose) - leave_free]
    pinned = loose[nearest]
    exact[pinned] = WEIGHT_PAIRS[distances[nearest].argmin(axis=1)]
    learner.weights.reshape(-1, 2)[pinned] = exact[pinned]
    free[pinned] = 0
