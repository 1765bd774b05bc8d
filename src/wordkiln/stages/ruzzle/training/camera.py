"""Degrade a clean picture as a screen, a lens, a cheap sensor and a codec would."""

from random import Random
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from wordkiln.stages.ruzzle.vision.crops import Pixels

Light = NDArray[Any]  # float32 RGB, linear, where 1 is the most that the sensor can record

LUMA = np.array([0.299, 0.587, 0.114])
LEVELS = np.arange(256, dtype=np.float32)[:, None] / 255


def screenshot(rng: Random, image: Pixels) -> Pixels:
    """What sharing does to a screenshot: perhaps a translucent veil, perhaps a JPEG."""
    if rng.random() < 0.25:
        veil, opacity = rng.choice([0, rng.uniform(0, 255)]), rng.uniform(0.1, 0.7)
        image = cv2.convertScaleAbs(image, alpha=1 - opacity, beta=veil * opacity)
    return compress(image, rng.randint(25, 95)) if rng.random() < 0.6 else image


def photograph(rng: Random, image: Pixels, pitch: float, harshness: float = 1) -> Pixels:
    """A photo of a screen whose tiles are `pitch` pixels apart. A harshness of 0 is a fine one."""
    light = _screen_light(rng, image, harshness)
    light = _through_lens(rng, light, pitch, harshness)
    image = _develop(rng, _expose(rng, light, harshness), harshness)
    image = _process(rng, image, pitch, harshness)
    return compress(image, rng.randint(35, 95)) if rng.random() < 0.5 else image


def compress(image: Pixels, quality: int) -> Pixels:
    _, data = cv2.imencode(
        ".jpg", cv2.cvtColor(image, cv2.COLOR_RGB2BGR), [cv2.IMWRITE_JPEG_QUALITY, quality]
    )
    return np.asarray(cv2.imdecode(data, cv2.IMREAD_COLOR_RGB))


def smooth_noise(rng: Random, shape: tuple[int, ...], cells: int) -> Light:
    """Colours between 0 and 1 that change `cells` times across a picture of this shape."""
    coarse = np.random.default_rng(rng.getrandbits(32)).random((cells, cells, 3), np.float32)
    return cv2.resize(coarse, (shape[1], shape[0]))


def _screen_light(rng: Random, image: Pixels, harshness: float) -> Light:
    """Seen at an angle, a screen's mid-tones sink or rise, and its light is uneven."""
    gamma = 2.2 * 2 ** (harshness * rng.uniform(-0.4, 0.7))
    gammas = [gamma * 2 ** (harshness * rng.gauss(0, 0.1)) for _ in range(3)]
    light: Light = cv2.LUT(image, (LEVELS ** np.array(gammas, np.float32))[None])
    depth = harshness * rng.uniform(0, 0.7)
    corners = np.array([[[1 - depth * rng.random()] * 3 for _ in range(3)] for _ in range(3)])
    light *= cv2.resize((corners / corners.mean()).astype(np.float32), image.shape[1::-1])
    if rng.random() < 0.15:
        rows, columns = (np.arange(size, dtype=np.float32) for size in image.shape[:2])
        phase = rng.uniform(-1, 1) * rows[:, None] + rng.uniform(-1, 1) * columns
        light *= (1 + harshness * rng.uniform(0.03, 0.25) * np.sin(phase))[..., None]  # moiré
    return light


def _through_lens(rng: Random, light: Light, pitch: float, harshness: float) -> Light:
    if rng.random() < 0.25:
        rows, columns = (
            np.exp(-(((np.arange(size) / size - rng.random()) / rng.uniform(0.08, 0.6)) ** 2))
            for size in light.shape[:2]
        )
        glare = np.outer(rows, columns) * harshness * rng.uniform(0.05, 0.8)
        light += glare.astype(np.float32)[..., None]
    if rng.random() < 0.12:
        reach = max(1, round(pitch * harshness * rng.uniform(0.01, 0.05)))
        shake = np.zeros((2 * reach + 1, 2 * reach + 1), np.float32)
        along = rng.randint(0, 2 * reach)
        cv2.line(shake, (0, along), (2 * reach, 2 * reach - along), 1)
        light = cv2.filter2D(light, -1, (shake.T if rng.random() < 0.5 else shake) / shake.sum())
    sigma = 0.3 + pitch * harshness * 0.03 * rng.random() ** 2
    return cv2.GaussianBlur(light, (2 * round(2 * sigma) + 1,) * 2, sigma)


def _expose(rng: Random, light: Light, harshness: float) -> Light:
    """A sensor's colours leak into each other, and its exposure and white balance are off."""
    leak = harshness * rng.uniform(0, 0.4)
    mixing = np.eye(3) + [[leak * rng.random() ** 2 for _ in range(3)] for _ in range(3)]
    cast = harshness * rng.choice([0.15, 0.4, 0.7, 1.1])
    gains = 2 ** np.array([rng.gauss(0, cast), rng.gauss(0, cast / 2), rng.gauss(0, cast)])
    gains[2] *= 2 ** (harshness * rng.uniform(-0.2, 1.5))  # screens are bluer than room light
    stops = rng.uniform(-5, 0) if rng.random() < 0.3 else rng.uniform(-0.7, 2)
    mixing *= (gains * 2 ** (harshness * stops) / mixing.sum(axis=1))[:, None]
    flare = harshness * 0.1 * rng.random() ** 5 * mixing.sum(axis=1, keepdims=True)
    return cv2.transform(light, np.hstack([mixing, flare]))


def _develop(rng: Random, light: Light, harshness: float) -> Pixels:
    """Clip, then apply a camera's taste in saturation and contrast."""
    image = cv2.convertScaleAbs(cv2.sqrt(light), alpha=255)
    saturation = 2 ** (harshness * rng.triangular(-0.9, 1.5, 0.1))
    colours = saturation * np.eye(3) + (1 - saturation) * LUMA
    image = cv2.transform(image, colours)
    brightest = max(float(image[::8, ::8].mean()), 1) / 255
    crush = harshness * rng.uniform(0, 0.45) * brightest * (rng.random() < 0.5)
    curve = ((LEVELS - crush) / (1 - crush)).clip(0, 1) ** rng.uniform(0.85, 1.15)
    if rng.random() < 0.3:  # white balance gone wrong bends each channel its own way
        lift = np.array([harshness * rng.triangular(-0.4, 0.5, 0) * brightest for _ in range(3)])
        bend = np.array([2 ** (harshness * rng.gauss(0, 0.35)) for _ in range(3)])
        curve = (lift + (1 - lift) * curve**bend).clip(0, 1)
    return cv2.LUT(image, (curve * 255).astype(np.uint8).reshape(1, 256, -1))


def _process(rng: Random, image: Pixels, pitch: float, harshness: float) -> Pixels:
    """Webcams smear colour, drain it from highlights, add noise and sharpen what is left."""
    luma, *chroma = cv2.split(cv2.cvtColor(image, cv2.COLOR_RGB2YCrCb))
    smear = 0.3 + pitch * harshness * rng.uniform(0, 0.025)
    chroma = [cv2.GaussianBlur(plane, (0, 0), smear) for plane in chroma]
    if rng.random() < 0.4 * harshness:
        knee = rng.uniform(0.45, 0.85)
        kept = cv2.LUT(luma, ((1 - LEVELS) / (1 - knee)).clip(0, 1) ** rng.uniform(1, 2))
        chroma = [(128 + (plane - np.float32(128)) * kept).astype(np.uint8) for plane in chroma]
    grain = np.random.default_rng(rng.getrandbits(32)).standard_normal(luma.shape, np.float32)
    strength = harshness * rng.random() ** 2 * (2 + float(luma[::8, ::8].std()) / 8)
    noisy = luma + grain * strength
    if rng.random() < 0.5:
        noisy += rng.uniform(0, 1.5) * (
            noisy - cv2.GaussianBlur(noisy, (7, 7), rng.uniform(0.8, 2))
        )
    planes = [noisy.clip(0, 255).astype(np.uint8), *chroma]
    return cv2.cvtColor(cv2.merge(planes), cv2.COLOR_YCrCb2RGB)
