"""Train the networks with PyTorch, and quantise them to the form that the reader runs."""

from typing import Any

import numpy as np
import torch
from torch import nn

from wordkiln.core.progress import Progress, log
from wordkiln.stages.ruzzle.training.camera import LUMA
from wordkiln.stages.ruzzle.training.examples import (
    UNLABELLED,
    Examples,
    dice_examples,
    tile_examples,
)
from wordkiln.stages.ruzzle.training.fonts import Fonts
from wordkiln.stages.ruzzle.vision.classes import BONUS_HEADS, DICE_HEADS, LETTER_HEADS, LOOK
from wordkiln.stages.ruzzle.vision.crops import CROP, Pixels
from wordkiln.stages.ruzzle.vision.network import (
    GEOMETRY,
    MID_GREY,
    Classifiers,
    ConvLayer,
    ConvNet,
)

WIDTHS = (16, 32, 48, 48, 64, 128)
BATCH = 128
PEAK_LEARNING_RATE = 0.006
INPUT_SCALE = 1 / 64
MOST_SHIFT = 2
GREY_SHARE = 0.15
LOOK_WEIGHT = 0.25  # all tiles vote on the game, so each need not be sure


def train(fonts: Fonts, boards: int, trays: int, epochs: dict[str, int]) -> Classifiers:
    letters, bonuses = tile_examples(fonts, boards)
    dice = dice_examples(fonts, trays)
    return Classifiers(
        letters=_fit("letters", letters, LETTER_HEADS, epochs["letters"]),
        bonuses=_fit("bonuses", bonuses, BONUS_HEADS, epochs["bonuses"]),
        dice=_fit("dice", dice, DICE_HEADS, epochs["dice"], any_way_up=True),
    )


def _fit(
    name: str, examples: Examples, heads: list[slice], epochs: int, any_way_up: bool = False
) -> ConvNet:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    network = _build(examples.crops.shape[-1], heads[-1].stop)
    batches = len(examples.crops) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, PEAK_LEARNING_RATE, total_steps=epochs * batches, pct_start=0.15
    )
    rng = np.random.default_rng(0)
    progress = Progress(f"Learning {name}", epochs * batches)
    for epoch in range(epochs):
        total_loss = 0.0
        for chosen in rng.permutation(len(examples.crops))[: batches * BATCH].reshape(-1, BATCH):
            turns = int(rng.integers(4)) * any_way_up
            pixels = _augment(rng, np.rot90(examples.crops[chosen], turns, axes=(1, 2)))
            with torch.autocast("cpu", torch.bfloat16):
                scores = network(pixels).flatten(1).float()
            loss = _loss(scores, torch.from_numpy(examples.labels[chosen]), heads)
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total_loss += loss.item()
            progress.advance()
        log.debug("%s, epoch %d: loss %.4f", name, epoch + 1, total_loss / batches)
    return _quantise(network.eval(), examples.crops[:2048])


def _build(channels: int, outputs: int) -> Any:
    blocks = []
    for width, geometry in zip(WIDTHS, GEOMETRY, strict=False):
        convolution = nn.Conv2d(channels, width, *geometry, bias=False)
        blocks.append(nn.Sequential(convolution, nn.BatchNorm2d(width), nn.ReLU(inplace=True)))
        channels = width
    network = nn.Sequential(*blocks, nn.Conv2d(channels, outputs, *GEOMETRY[-1]))
    return network.to(memory_format=torch.channels_last)


def _loss(scores: Any, labels: Any, heads: list[slice]) -> Any:
    loss = nn.CrossEntropyLoss(ignore_index=UNLABELLED, reduction="sum")
    weights = [LOOK_WEIGHT if each == LOOK else 1 for each in heads]
    losses = (weights[at] * loss(scores[:, x], labels[:, at]) for at, x in enumerate(heads))
    return sum(losses) / BATCH


def _as_input(crops: Pixels) -> Any:
    return torch.from_numpy(crops).permute(0, 3, 1, 2).float().sub_(MID_GREY).mul_(INPUT_SCALE)


def _augment(rng: np.random.Generator, crops: Pixels) -> Any:
    """Shift and tint a batch a little, so that no crop is seen twice just the same."""
    rows, columns = (
        (np.arange(CROP) + round(rng.triangular(-MOST_SHIFT, 0, MOST_SHIFT))).clip(0, CROP - 1)
        for _ in range(2)
    )
    channels = crops.shape[-1]
    tint = torch.eye(channels) + 0.06 * torch.randn(len(crops), channels, channels)
    if channels == 3:  # with no colour to go by, the network has to learn to read the badges
        tint[: round(len(crops) * GREY_SHARE)] = torch.tensor(LUMA)[:, None]
    pixels = _as_input(crops.take(rows, axis=1).take(columns, axis=2)).permute(0, 2, 3, 1)
    offset = 0.07 * torch.randn(len(crops), 1, channels)
    tinted = torch.baddbmm(offset, pixels.flatten(1, 2), tint)
    return tinted.reshape(pixels.shape).permute(0, 3, 1, 2)


def _quantise(network: Any, crops: Pixels) -> ConvNet:
    """Fold in the batch norms, and scale each channel so that these crops fill eight bits."""
    layers = []
    values, step_in = _as_input(crops), torch.full((crops.shape[-1],), INPUT_SCALE)
    with torch.no_grad():
        for block in network:
            values = block(values)
            if block is network[-1]:
                convolution, step_out = block, torch.ones(values.shape[1])
            else:
                convolution = nn.utils.fuse_conv_bn_eval(block[0], block[1])
                step_out = values.amax(dim=(0, 2, 3)).clamp(min=1e-3) / 255
            weights = convolution.weight.permute(0, 2, 3, 1) * step_in
            step = weights.abs().amax(dim=(1, 2, 3)).clamp(min=1e-12) / 127
            whole = (weights / step[:, None, None, None]).round().to(torch.int8).contiguous()
            parts = whole, step / step_out, convolution.bias / step_out
            layers.append(ConvLayer(*(part.numpy() for part in parts)))
            step_in = step_out
    return layers
