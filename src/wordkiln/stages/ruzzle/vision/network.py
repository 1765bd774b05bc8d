"""Run a small convolutional network with NumPy alone, to the same answer on every machine.

Weights and activations are quantised to 8 bits. They are multiplied as float32 for speed, and
every sum stays below 2**24, so it is exact in whatever order the linear algebra library adds.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from wordkiln.core.bundle import package_data
from wordkiln.stages.ruzzle.vision.crops import Pixels

Scores = NDArray[Any]  # a row for each crop, a column for each class

# Kernel size, stride and padding of each layer. They take a crop from 48 pixels down to one.
GEOMETRY = ((4, 2, 1), (3, 2, 1), (3, 2, 1), (3, 1, 1), (3, 2, 1), (3, 1, 0), (1, 1, 0))
MID_GREY = 128
SHIPPED_WEIGHTS = package_data("stages/ruzzle/vision/weights.npz")

_thread_pools = cache(ThreadpoolController)


class ConvLayer(NamedTuple):
    weights: NDArray[Any]  # int8: output channel by kernel row by kernel column by input channel
    scale: NDArray[Any]  # float32, for each output channel
    bias: NDArray[Any]


ConvNet = list[ConvLayer]


class Classifiers(NamedTuple):
    """The reader's three networks."""

    letters: ConvNet
    bonuses: ConvNet
    dice: ConvNet


@contextmanager
def one_thread() -> Iterator[None]:
    """Threads gain nothing on products this small, and on a busy machine cost ten times more."""
    with _thread_pools().limit(limits=1, user_api="blas"):
        yield


def logits(network: ConvNet, crops: Pixels) -> Scores:
    with one_thread():
        return _forward(network, crops)


def _forward(network: ConvNet, crops: Pixels) -> Scores:
    values = crops.astype(np.float32) - MID_GREY
    for layer, (kernel, stride, padding) in zip(network, GEOMETRY, strict=True):
        count, height, width, channels = values.shape
        padded = np.zeros((count, height + 2 * padding, width + 2 * padding, channels), np.float32)
        padded[:, padding : padding + height, padding : padding + width] = values
        windows = sliding_window_view(padded, (kernel, kernel), axis=(1, 2))[:, ::stride, ::stride]
        weights = layer.weights.reshape(len(layer.weights), -1).astype(np.float32)
        patches = np.moveaxis(windows, 3, 5).reshape(-1, weights.shape[1])
        values = (patches @ weights.T).reshape(*windows.shape[:3], -1)
        values *= layer.scale  # in place, since fresh arrays cost as much as the product
        values += layer.bias
        if layer is not network[-1]:
            np.rint(values, out=values).clip(0, 255, out=values)
    return values.reshape(len(crops), -1)


def softmax(scores: Scores) -> Scores:
    odds = np.exp(scores.astype(np.float64) - scores.max(axis=-1, keepdims=True))
    chances: Scores = odds / odds.sum(axis=-1, keepdims=True)
    return chances


@cache
def load_model(path: Path = SHIPPED_WEIGHTS) -> Classifiers:
    with np.load(path) as arrays:

        def layer(network: str, depth: int) -> ConvLayer:
            return ConvLayer(*(arrays[f"{network}.{depth}.{part}"] for part in ConvLayer._fields))

        depths = range(len(GEOMETRY))
        networks = ([layer(name, depth) for depth in depths] for name in Classifiers._fields)
        return Classifiers(*networks)


def save_model(model: Classifiers, path: Path) -> None:
    arrays = {
        f"{network}.{depth}.{part}": array
        for network, layers in model._asdict().items()
        for depth, layer in enumerate(layers)
        for part, array in layer._asdict().items()
    }
    np.savez_compressed(path, **arrays)
