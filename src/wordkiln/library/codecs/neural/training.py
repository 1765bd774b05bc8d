"""Train a network on a trie, and quantise its weights to the values that a byte can hold."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.arrays import Flags, Ints
from wordkiln.core.progress import Progress
from wordkiln.library.codecs.neural.examples import Examples, for_training, from_training
from wordkiln.library.codecs.neural.gradients import RUN_NODES, Learner, learn
from wordkiln.library.codecs.neural.network import (
    GROUP_COLUMNS,
    WEIGHT_PAIRS,
    ChipNetwork,
    MatrixShape,
)

INITIAL_SPREAD = 48
FIRST_RATE = 3.0
QUANTISING_RATE = 0.375

PRUNING_ROUNDS = range(10, 42)
FULL_PRECISION_ROUNDS = 140
QUANTISING_ROUNDS = 60
ROUNDS = FULL_PRECISION_ROUNDS + QUANTISING_ROUNDS

FINE_TUNED_SHARE = 0.2
TUNING_ROUNDS = 8
TUNING_QUANTISING_ROUNDS = 6


@dataclass(frozen=True)
class Trainer:
    """Each training or fine-tuning visits about `visits` nodes, and advances by `ROUNDS`."""

    examples: Examples
    visits: int
    sparsity_penalty: int
    """For each active unit, since those take time and so make blocks shorter."""
    progress: Progress

    def train(self, shape: MatrixShape, seed: int) -> ChipNetwork:
        """The learning rate falls through the rounds at full precision. In so small a network some
        units die or learn little, so it starts with half as many again, and the least salient are
        pruned early. Each quantising round pins the pairs of weights that are nearest to a storable
        pair, and the rest go on learning to make up for the change.
        """
        # Unlike its newer generators, NumPy's RandomState promises the same numbers for good.
        random = np.random.RandomState(seed)
        final_units, spare_groups = shape.units, -(-shape.units // (2 * GROUP_COLUMNS))
        pair_count = int(shape.stored().sum()) // 2
        shape = shape.with_units(final_units + GROUP_COLUMNS * spare_groups)
        initial = (random.random_sample((shape.rows, shape.columns)) - 0.5) * INITIAL_SPREAD
        learner = new_learner(initial * shape.stored(), shape.stored(), shape)
        for done, runs in enumerate(self._shuffled_runs(random)):
            decay = max(0, 1 - done / FULL_PRECISION_ROUNDS)
            rate = QUANTISING_RATE + (FIRST_RATE - QUANTISING_RATE) * decay
            learn(learner, shape, self.examples, runs, rate, self.sparsity_penalty)
            if done in PRUNING_ROUNDS:
                left = -(-spare_groups * (PRUNING_ROUNDS[-1] - done) // len(PRUNING_ROUNDS))
                if (units := final_units + GROUP_COLUMNS * left) < shape.units:
                    learner, shape = _pruned(learner, shape, units), shape.with_units(units)
            if done >= FULL_PRECISION_ROUNDS:
                _quantise(learner, pair_count * (ROUNDS - 1 - done) // QUANTISING_ROUNDS)
            self.progress.advance()
        return ChipNetwork(shape, from_training(learner.weights, shape))

    def fine_tune(self, network: ChipNetwork, cost: Callable[[ChipNetwork], int]) -> ChipNetwork:
        """Repeatedly unpin some weights and quantise them afresh, keeping what lowers `cost`."""
        random = np.random.RandomState(0)
        shape, least = network.shape, cost(network)
        rounds = self._shuffled_runs(random)
        for attempt in np.split(rounds, ROUNDS // TUNING_ROUNDS):
            pairs = random.random_sample((shape.rows, shape.columns // 2)) < FINE_TUNED_SHARE
            trainable = np.repeat(pairs, 2, axis=1) & shape.stored()
            learner = new_learner(network.weights, trainable, shape)
            for done, runs in enumerate(attempt, 1):
                left = min(TUNING_ROUNDS - done, TUNING_QUANTISING_ROUNDS)
                rate = QUANTISING_RATE * (2 if left == TUNING_QUANTISING_ROUNDS else 1)
                learn(learner, shape, self.examples, runs, rate, self.sparsity_penalty)
                _quantise(learner, int(trainable.sum()) // 2 * left // TUNING_QUANTISING_ROUNDS)
                self.progress.advance()
            candidate = ChipNetwork(shape, from_training(learner.weights, shape))
            if (candidate_cost := cost(candidate)) < least:
                network, least = candidate, candidate_cost
        return network

    def _shuffled_runs(self, random: np.random.RandomState) -> Ints:
        """A row of runs for each round."""
        run_count = -(-len(self.examples.nodes) // RUN_NODES)
        wanted = ROUNDS * max(1, self.visits // (RUN_NODES * ROUNDS))
        epochs = [random.permutation(run_count) for _ in range(-(-wanted // run_count))]
        return np.concatenate(epochs, dtype=np.int64)[:wanted].reshape(ROUNDS, -1)


def new_learner(initial: NDArray[Any], trainable: Flags, shape: MatrixShape) -> Learner:
    latent, zeros = initial.astype(np.float32), np.zeros(initial.shape, np.float32)
    weights, gradient = np.rint(latent).astype(np.int32), zeros.astype(np.int32)
    matrices = latent, weights, trainable.astype(np.float32), gradient, zeros, zeros
    return Learner(*(for_training(matrix, shape) for matrix in matrices))


def _pruned(learner: Learner, shape: MatrixShape, units: int) -> Learner:
    """Keep the units of highest saliency, with Adam's mean squares for the loss's curvature."""
    by_weight = learner.mean_square * learner.latent * learner.latent
    saliencies = [math.fsum(row) for row in by_weight[: shape.units].tolist()]
    kept = np.sort(np.argsort(saliencies, kind="stable")[-units:])
    places = np.ix_(np.r_[kept, shape.units : shape.rows], np.r_[kept, shape.units : shape.columns])
    matrices = (from_training(matrix, shape)[places] for matrix in learner)
    return Learner(*(for_training(matrix, shape.with_units(units)) for matrix in matrices))


def _quantise(learner: Learner, leave_trainable: int) -> None:
    """Pin the pairs of weights that are nearest to a storable pair, leaving so many pairs."""
    latent, trainable = learner.latent.reshape(-1, 2), learner.trainable.reshape(-1, 2)
    unpinned = np.flatnonzero(trainable[:, 0])
    first, second = (latent[unpinned, side, None] - WEIGHT_PAIRS[:, side] for side in (0, 1))
    distances = first * first + second * second
    nearest = np.argsort(distances.min(axis=1), kind="stable")[: len(unpinned) - leave_trainable]
    pinned = unpinned[nearest]
    latent[pinned] = WEIGHT_PAIRS[distances[nearest].argmin(axis=1)]
    learner.weights.reshape(-1, 2)[pinned] = latent[pinned]
    trainable[pinned] = 0
