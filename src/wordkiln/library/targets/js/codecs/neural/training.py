"""Train a network for the fewest bits in all: those of the list, and those of its own weights.

Each row of weights is quantised to multiples of its own scale. Training adds noise of that scale to
each weight, and an L1 penalty, so both the weights and the scales settle where one more bit in the
model saves one bit of the list. Towards the end, weights are rounded and frozen a few at a time.

Only exactly rounded operations are used, in a fixed order, so any processor gives the same network.
"""

from typing import NamedTuple

import numpy as np

from wordkiln.core.arrays import Ints
from wordkiln.core.jit import kernel
from wordkiln.core.progress import Progress
from wordkiln.library.targets.js.codecs.neural.gradients import Floats32, add_gradients
from wordkiln.library.targets.js.codecs.neural.network import (
    HASHES,
    ONE,
    QuantisedNetwork,
    row_numbers,
)
from wordkiln.library.targets.js.codecs.neural.steps import NO_CONTEXT, QUESTIONS, Steps

RATE = 0.015
SCALE_RATE = 0.02
FIRST_SCALE = 0.06
FREEZING_FROM = 0.75
"""As a share of the training."""
MAX_BATCH = 512
LAPLACE = 5.44
"""2e. Weights of mean size m, at a scale of s, take about log2(1 + 2e m / s) bits each."""
BIT_PRICE = 1.8
"""log2(e), and a quarter more, since that formula is too kind to rows that are mostly 0."""
NOISE_OFFSETS = 1 << 16


class _Adam(NamedTuple):
    """Values that are being trained, with running means of their gradients and of their squares."""

    values: Floats32
    mean: Floats32
    square: Floats32

    @classmethod
    def of(cls, values: Floats32) -> "_Adam":
        return cls(values, np.zeros_like(values), np.zeros_like(values))


class _Schedule(NamedTuple):
    """Its values at one batch."""

    rate: float
    scale_rate: float
    frozen: float
    """The share of the weights that are rounded, and no longer move."""
    model_share: float
    """Of the model's bits, that this batch pays for."""


def train(steps: Steps, letters: int, units: int, min_uses: int, visits: int) -> QuantisedNetwork:
    """Visit so many steps. A context gets a row if it is used at least `min_uses` times."""
    # This generator's stream is frozen for every version of numpy.
    random = np.random.RandomState(1)
    uses = np.sum([np.bincount(kind, minlength=HASHES) for kind in steps.contexts.T], axis=0)
    uses[NO_CONTEXT] = 0
    contexts = np.flatnonzero(uses >= min_uses)
    shape = (len(contexts) + QUESTIONS + letters, units)

    def uniform(size: int | tuple[int, int]) -> Floats32:
        return (np.asarray(random.random_sample(size)) - 0.5).astype(np.float32)

    weights = _Adam.of(uniform(shape) * np.float32(0.35))
    scales = _Adam.of(np.full(shape[0], FIRST_SCALE, np.float32))
    freezing_order = uniform(shape) + np.float32(0.5)
    noises = uniform(weights.values.size + NOISE_OFFSETS)
    noisy, gradients = np.empty(shape, np.float32), np.zeros(shape, np.float32)
    total = len(steps.letter)
    order, row_of = random.permutation(total)[:visits], row_numbers(contexts)
    shuffled = Steps._make(field[order] for field in steps)
    size = min(MAX_BATCH, total // 256 + 16)
    batches, decay = max(1, visits // size), 1.0
    progress = Progress("Training", batches)
    for number in range(batches):
        done, decay = number / batches, decay * 0.995
        bias_correction = float(np.sqrt(1 - decay))
        schedule = _Schedule(
            rate=RATE * min(1, (number + 1) / 100) * (1.02 - done) * bias_correction,
            scale_rate=SCALE_RATE * bias_correction,
            frozen=1.02 * (done - FREEZING_FROM) / (1 - FREEZING_FROM),
            model_share=BIT_PRICE * size / total * min(1, 4 * done),
        )
        noise = noises[random.randint(NOISE_OFFSETS) :][: noisy.size].reshape(shape)
        _add_noise(weights.values, scales.values, noise, freezing_order, schedule.frozen, noisy)
        batch = np.arange(number * size, (number + 1) * size) % len(order)
        add_gradients(shuffled, batch, row_of, QUESTIONS + letters, noisy, gradients)
        _update(weights, scales, noisy, gradients, freezing_order, schedule)
        progress.advance()
    return _quantised(contexts, weights.values, scales.values)


def _quantised(contexts: Ints, weights: Floats32, scales: Floats32) -> QuantisedNetwork:
    """Without the contexts and units that have come to nothing."""
    roots = np.rint(np.sqrt(scales.astype(np.float64) * ONE)).astype(np.int64)
    quantised = np.rint(weights * ONE / roots[:, None] ** 2).astype(np.int64)
    inputs = len(contexts)
    quantised = quantised[:, (quantised[:inputs] > 0).any(axis=0) & quantised[inputs:].any(axis=0)]
    quantised = np.pad(quantised, ((0, 0), (0, quantised.shape[1] % 2)))  # units come in pairs
    kept = np.count_nonzero(quantised, axis=1) > 0
    kept[inputs:] = True
    return QuantisedNetwork(
        contexts[kept[:inputs]], np.ascontiguousarray(quantised[kept]), roots[kept]
    )


@kernel(allocates=False)
def _add_noise(
    weights: Floats32,
    scales: Floats32,
    noise: Floats32,
    freezing_order: Floats32,
    frozen: float,
    noisy: Floats32,
) -> None:
    share = np.float32(frozen)
    for row in range(len(weights)):
        root = np.rint(np.sqrt(np.float64(scales[row]) * ONE))
        scale = np.float32(root * root / ONE) if frozen > 0 else scales[row]
        for unit in range(weights.shape[1]):
            weight = weights[row, unit]
            is_frozen = freezing_order[row, unit] < share
            weight = scale * np.rint(weight / scale) if is_frozen else weight
            weights[row, unit] = weight
            noisy[row, unit] = weight if is_frozen else weight + scale * noise[row, unit]


@kernel(allocates=False)
def _update(
    weights: _Adam,
    scales: _Adam,
    noisy: Floats32,
    gradients: Floats32,
    freezing_order: Floats32,
    schedule: _Schedule,
) -> None:
    """Move the weights and the scales down their gradients, and clear those."""
    values, means, squares = weights
    units, rate, frozen = values.shape[1], np.float32(schedule.rate), np.float32(schedule.frozen)
    for row in range(len(values)):
        size = noise_cost = np.float32(0)
        for unit in range(units):
            size += abs(values[row, unit])
            noise_cost += gradients[row, unit] * (noisy[row, unit] - values[row, unit])
        scale = scales.values[row]
        penalty = np.float32(schedule.model_share * LAPLACE / (scale + LAPLACE * size / units))
        if frozen <= 0:
            # This gradient is by the scale's logarithm.
            scales.mean[row], scales.square[row], move = _adam(
                scales.mean[row], scales.square[row], noise_cost - penalty * size
            )
            scales.values[row] = min(1.0, max(1 / ONE, scale * (1 - schedule.scale_rate * move)))
        for unit in range(units):
            value = values[row, unit]
            gradient = gradients[row, unit] + (penalty if value > 0 else -penalty)
            means[row, unit], squares[row, unit], move = _adam(
                means[row, unit], squares[row, unit], gradient
            )
            values[row, unit] = value if freezing_order[row, unit] < frozen else value - rate * move
            gradients[row, unit] = 0


@kernel(inline=True)
def _adam(
    mean: np.float32, square: np.float32, gradient: np.float32
) -> tuple[np.float32, np.float32, np.float32]:
    mean += np.float32(0.1) * (gradient - mean)
    square += np.float32(0.005) * (gradient * gradient - square)
    return mean, square, mean / np.sqrt(square + np.float32(1e-10))
