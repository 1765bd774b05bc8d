"""Train a network for the fewest bits in all: those of the list, and those of its own weights.

Each row of weights is stored as multiples of a step. While it trains, a weight is blurred by a
step's worth of noise and pulled towards 0, so both the weights and the steps settle where one more
bit in the model saves one bit of the list. Towards the end, weights are pinned a few at a time.

Only exactly rounded operations are used, in a fixed order, so any processor gives the same network.
"""

from typing import NamedTuple

import numpy as np

from wordkiln.core.jit import kernel
from wordkiln.core.progress import Progress
from wordkiln.library.targets.js.codecs.neural.gradients import Batch, Floats, add_gradients
from wordkiln.library.targets.js.codecs.neural.network import HASHES, ONE, Network, row_numbers
from wordkiln.library.targets.js.codecs.neural.steps import (
    FIRST_LETTER,
    NO_CONTEXT,
    Integers,
    StemTrie,
    Steps,
)

RATE = 0.015
STEP_RATE = 0.02
FIRST_STEP = 0.06
PINNING_FROM = 0.75
"""As a share of the training."""
MAX_BATCH = 512
LAPLACE = 5.44
"""2e. Weights of mean size m, in steps of s, take about log2(1 + 2e m / s) bits each."""
BIT_PRICE = 1.8
"""log2(e), and a quarter more, since that formula is too kind to rows that are mostly 0."""
NOISE_OFFSETS = 1 << 16


class _Adam(NamedTuple):
    """Values that are being trained, with running means of their gradients and of their squares."""

    values: Floats
    mean: Floats
    square: Floats

    @classmethod
    def of(cls, values: Floats) -> "_Adam":
        return cls(values, np.zeros_like(values), np.zeros_like(values))


class _Turn(NamedTuple):
    """The schedule, at one batch."""

    rate: float
    step_rate: float
    pinned: float
    """The share of the weights that are."""
    model_share: float
    """Of the model's bits, that this batch pays for."""


def train(steps: Steps, stems: StemTrie, units: int, min_uses: int, visits: int) -> Network:
    """Visit so many steps. A context gets a row if it is used at least `min_uses` times."""
    # This generator's stream is frozen for every version of numpy.
    chance = np.random.RandomState(1)
    uses = np.sum([np.bincount(kind, minlength=HASHES) for kind in steps.contexts.T], axis=0)
    uses[NO_CONTEXT] = 0
    contexts = np.flatnonzero(uses >= min_uses)
    shape = (len(contexts) + FIRST_LETTER + stems.children.shape[1], units)

    def noise(size: int | tuple[int, int]) -> Floats:
        return (np.asarray(chance.random_sample(size)) - 0.5).astype(np.float32)

    weights = _Adam.of(noise(shape) * np.float32(0.35))
    row_steps = _Adam.of(np.full(shape[0], FIRST_STEP, np.float32))
    pin_order, blurs = noise(shape) + np.float32(0.5), noise(weights.values.size + NOISE_OFFSETS)
    blurred, gradients = np.empty(shape, np.float32), np.zeros(shape, np.float32)
    total = len(steps.letter)
    shuffled, row_of = steps.taken(chance.permutation(total)[:visits]), row_numbers(contexts)
    size = min(MAX_BATCH, total // 256 + 16)
    batches, fading = max(1, visits // size), 1.0
    progress = Progress("Training", batches)
    for number in range(batches):
        done, fading = number / batches, fading * 0.995
        unbiased = float(np.sqrt(1 - fading))
        turn = _Turn(
            rate=RATE * min(1, (number + 1) / 100) * (1.02 - done) * unbiased,
            step_rate=STEP_RATE * unbiased,
            pinned=1.02 * (done - PINNING_FROM) / (1 - PINNING_FROM),
            model_share=BIT_PRICE * size / total * min(1, 4 * done),
        )
        blur = blurs[chance.randint(NOISE_OFFSETS) :][: blurred.size].reshape(shape)
        _blur(weights.values, row_steps.values, blur, pin_order, turn.pinned, blurred)
        places = np.arange(number * size, (number + 1) * size) % len(shuffled.letter)
        add_gradients(Batch(shuffled, places, stems, row_of), blurred, gradients)
        _learn(weights, row_steps, blurred, gradients, pin_order, turn)
        progress.advance()
    return _stored(contexts, weights.values, row_steps.values)


def _stored(contexts: Integers, weights: Floats, row_steps: Floats) -> Network:
    """Without the contexts and units that have come to nothing."""
    roots = np.rint(np.sqrt(row_steps.astype(np.float64) * ONE)).astype(np.int64)
    notches = np.rint(weights * ONE / roots[:, None] ** 2).astype(np.int64)
    inputs = len(contexts)
    notches = notches[:, (notches[:inputs] > 0).any(axis=0) & notches[inputs:].any(axis=0)]
    notches = np.pad(notches, ((0, 0), (0, notches.shape[1] % 2)))  # units come in pairs
    kept = np.count_nonzero(notches, axis=1) > 0
    kept[inputs:] = True
    return Network(contexts[kept[:inputs]], np.ascontiguousarray(notches[kept]), roots[kept])


@kernel(allocates=False)
def _blur(
    weights: Floats, steps: Floats, blur: Floats, pin_order: Floats, pinned: float, blurred: Floats
) -> None:
    share = np.float32(pinned)
    for row in range(len(weights)):
        root = np.rint(np.sqrt(np.float64(steps[row]) * ONE))
        step = np.float32(root * root / ONE) if pinned > 0 else steps[row]
        for unit in range(weights.shape[1]):
            weight = weights[row, unit]
            is_pinned = pin_order[row, unit] < share
            weight = step * np.rint(weight / step) if is_pinned else weight
            weights[row, unit] = weight
            blurred[row, unit] = weight if is_pinned else weight + step * blur[row, unit]


@kernel(allocates=False)
def _learn(
    weights: _Adam,
    steps: _Adam,
    blurred: Floats,
    gradients: Floats,
    pin_order: Floats,
    turn: _Turn,
) -> None:
    """Move the weights and the steps down their gradients, and clear those."""
    values, means, squares = weights
    units, rate, pinned = values.shape[1], np.float32(turn.rate), np.float32(turn.pinned)
    for row in range(len(values)):
        size = noise_cost = np.float32(0)
        for unit in range(units):
            size += abs(values[row, unit])
            noise_cost += gradients[row, unit] * (blurred[row, unit] - values[row, unit])
        step = steps.values[row]
        pull = np.float32(turn.model_share * LAPLACE / (step + LAPLACE * size / units))
        if pinned <= 0:
            # This gradient is by the step's logarithm.
            steps.mean[row], steps.square[row], move = _adam(
                steps.mean[row], steps.square[row], noise_cost - pull * size
            )
            steps.values[row] = min(1.0, max(1 / ONE, step * (1 - turn.step_rate * move)))
        for unit in range(units):
            value = values[row, unit]
            gradient = gradients[row, unit] + (pull if value > 0 else -pull)
            means[row, unit], squares[row, unit], move = _adam(
                means[row, unit], squares[row, unit], gradient
            )
            values[row, unit] = value if pin_order[row, unit] < pinned else value - rate * move
            gradients[row, unit] = 0


@kernel(inline=True)
def _adam(
    mean: np.float32, square: np.float32, gradient: np.float32
) -> tuple[np.float32, np.float32, np.float32]:
    mean += np.float32(0.1) * (gradient - mean)
    square += np.float32(0.005) * (gradient * gradient - square)
    return mean, square, mean / np.sqrt(square + np.float32(1e-10))
