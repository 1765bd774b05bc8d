"""Labelled crops from rendered boards, including all that the reader must learn to refuse."""

from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from wordkiln.core.progress import Progress
from wordkiln.ruzzle.rules.board import SIDE, TILES, Bonus
from wordkiln.ruzzle.training.camera import photograph, screenshot, smooth_noise
from wordkiln.ruzzle.training.render import CORNERS, MARGIN, PITCH, SIZE, Tile, place, render_board
from wordkiln.ruzzle.training.style import BLACK, WHITE, Style, any_colour, mix, random_style, vary
from wordkiln.ruzzle.vision.classes import BONUSES, HIDDEN_BONUS, LETTERS, NO_TILE, OTHER_SYMBOL
from wordkiln.ruzzle.vision.crops import (
    CROP,
    ORIENTATIONS,
    Pixels,
    bonus_crops,
    letter_crops,
    straighten,
)

UNLABELLED = -100  # the label that torch's loss skips
# None of these looks just like a known letter, as the digit 0 or a Cyrillic Н would.
OTHER_SYMBOLS = [*"23456789?#&+ÉÈÊÇŞĞİÁÍÓÚŁŻŚĆĘĄßБГДЖИЛПФЦЧШЫЮЯΔΣΩΨabdefghkmnrt", "Qu", "TH", "IN"]
SKIN = ((240, 195, 170), (70, 45, 35))


@dataclass(frozen=True)
class Examples:
    """Crops, and for each a row of labels: one for every question that its network answers."""

    crops: Pixels
    labels: NDArray[Any]


def make_examples(fonts: list[Path], boards: int, seed: int) -> tuple[Examples, Examples]:
    """Examples for the letter network and for the bonus network."""
    progress = Progress("Rendering boards", boards)
    count = boards * TILES
    letters = Examples(np.empty((count, CROP, CROP, 1), np.uint8), np.empty((count, 3), np.int64))
    bonuses = Examples(np.empty((count, CROP, CROP, 3), np.uint8), np.empty((count, 1), np.int64))
    for number in range(boards):
        rows = slice(number * TILES, (number + 1) * TILES)
        made = _board_examples(Random(f"{seed}/{number}"), fonts)
        for whole, part in zip((letters, bonuses), made, strict=True):
            whole.crops[rows], whole.labels[rows] = part.crops, part.labels
        progress.advance()
    return letters, bonuses


def random_swipe(rng: Random) -> list[int]:
    swipe = [rng.randrange(TILES)]
    for _ in range(rng.randrange(10)):
        row, column = (at + rng.randint(-1, 1) for at in divmod(swipe[-1], SIDE))
        if 0 <= row < SIDE and 0 <= column < SIDE and row * SIDE + column not in swipe:
            swipe.append(row * SIDE + column)
    return swipe


def _board_examples(rng: Random, fonts: list[Path]) -> tuple[Examples, Examples]:
    style = random_style(rng, fonts)
    bonus_share = rng.choice([0.15, 0.4, 0.6, 0.8, 0.9])
    tiles = [_random_tile(rng, bonus_share) for _ in range(TILES)]
    swipe = random_swipe(rng) + random_swipe(rng) if rng.random() < 0.35 else []
    image = render_board(tiles, style, swipe)
    symbols = np.array([_symbol_label(tile, style) for tile in tiles])
    bonuses = np.array([BONUSES.index(tile.bonus) for tile in tiles])
    if style.badge_misplaced:
        bonuses[:] = UNLABELLED
    if rng.random() < 0.2:
        _cover(rng, image, style, symbols, bonuses)
    if rng.random() < 0.15:
        _crop_tightly(rng, image)
    board = _capture(rng, image)

    letters = letter_crops(board)
    orientations = np.array([rng.randrange(ORIENTATIONS) * (rng.random() < 0.16) for _ in tiles])
    for index in np.flatnonzero(orientations):
        letters[index] = _turned(letters[index], orientations[index])
    labels = np.stack([symbols, orientations, np.full(TILES, style.value_height > 0)], axis=1)
    labels[symbols == NO_TILE, 1:] = UNLABELLED
    labels[orientations > 0, ::2] = UNLABELLED
    return Examples(letters, labels), Examples(bonus_crops(board), bonuses[:, None])


def _random_tile(rng: Random, bonus_share: float) -> Tile:
    # Letters that differ by one stroke or accent are drawn twice as often.
    text = rng.choice(LETTERS + "aäåoöqefi").upper()
    if rng.random() < 0.06:
        text = rng.choice([*OTHER_SYMBOLS, *" " * 6])
    bonus = rng.choice(BONUSES[1:]) if rng.random() < bonus_share else Bonus.NONE
    return Tile(text, rng.choice([1, 1, 1, 1, 2, 2, 3, 4, 4, 5, 6, 7, 8, 10]), bonus)


def _symbol_label(tile: Tile, style: Style) -> int:
    # A badge in another corner would go unseen, so its tile must not pass for one of Ruzzle's.
    if tile.text == " " or (tile.bonus and style.badge_misplaced):
        return NO_TILE
    return OTHER_SYMBOL if tile.text in OTHER_SYMBOLS else LETTERS.index(tile.text.lower())


def _turned(crop: Pixels, orientation: int) -> Pixels:
    """The crop as it shows on a board that `reorient(corners, orientation)` sets upright."""
    turned = np.rot90(crop, -orientation)
    return turned[::-1] if orientation >= 4 else turned


def _cover(
    rng: Random, image: Pixels, style: Style, symbols: NDArray[Any], bonuses: NDArray[Any]
) -> None:
    """Put fingers, pop-ups or an edge over the board, and relabel what they hide."""
    covered = np.zeros(image.shape[:2], np.uint8)
    for _ in range(rng.randint(1, 3)):
        shape = _cover_shape(rng)
        colour = rng.choice([mix(*SKIN, rng.random()), any_colour(rng), BLACK, WHITE])
        colour = vary(rng, rng.choice([colour, colour, colour, style.background]), 10)
        texture = smooth_noise(rng, image.shape, rng.choice([3, 8, 40])) - 0.5
        paint = (texture * rng.choice([0, 30, 150]) + np.array(colour, np.float32)).clip(0, 255)
        cv2.copyTo(paint.astype(np.uint8), shape, image)
        covered |= shape

    def share_covered(centre: tuple[int, int], radius: float) -> float:
        (x, y), reach = centre, round(radius * PITCH)
        return float(covered[y - reach : y + reach, x - reach : x + reach].mean())

    for tile in range(TILES):
        letter = share_covered(place(tile, style.letter_centre), style.letter_height * 0.55)
        if letter > 0.02:
            symbols[tile] = NO_TILE if letter > 0.12 else UNLABELLED
        badge = share_covered(place(tile, style.badge_centre), style.badge_radius * 0.8)
        if badge > 0.35:
            bonuses[tile] = HIDDEN_BONUS if badge > 0.65 else UNLABELLED


def _cover_shape(rng: Random) -> Pixels:
    shape = np.zeros((SIZE, SIZE), np.uint8)
    x, y = rng.randrange(SIZE), rng.randrange(SIZE)
    width, height = (round(PITCH * rng.uniform(0.25, 1.2)) for _ in range(2))
    kind = rng.random()
    if kind < 0.35:
        cv2.line(shape, (x, y), (rng.randrange(SIZE), SIZE + PITCH), 1, width)
    elif kind < 0.55:
        cv2.ellipse(shape, (x, y), (width, height), rng.uniform(0, 180), 0, 360, 1, cv2.FILLED)
    elif kind < 0.8:
        cv2.rectangle(shape, (x - width, y - height // 2), (x + width, y + height // 2), 1, -1)
    else:
        shape[: MARGIN + height] = 1
    return np.ascontiguousarray(np.rot90(shape, rng.randrange(4)))


def _crop_tightly(rng: Random, image: Pixels) -> None:
    """The picture or the screen ends at the board's rim, and may clip the outer badges."""
    for side in (image, image.swapaxes(0, 1)):
        edge = MARGIN + round(PITCH * rng.uniform(-0.1, 0.12))
        side[:edge] = side[edge] if rng.random() < 0.6 else rng.choice([BLACK, WHITE])


def _scratch(rng: Random, image: Pixels) -> None:
    """Hairline cracks and specks of dust, which must not become strokes or accents."""
    marks = image.copy()
    for _ in range(rng.randint(2, 14)):
        steps = [[rng.gauss(0, 35), rng.gauss(0, 35)] for _ in range(rng.randint(2, 5))]
        start = [rng.randrange(image.shape[1]), rng.randrange(image.shape[0])]
        crack = (np.cumsum(steps, axis=0) + start).astype(np.int32)
        colour = rng.choice([BLACK, BLACK, WHITE])
        cv2.polylines(marks, [crack], False, colour, rng.choice([1, 1, 2]), cv2.LINE_AA)
        speck = rng.randrange(image.shape[1]), rng.randrange(image.shape[0])
        cv2.circle(marks, speck, rng.randint(1, 2), colour, cv2.FILLED, cv2.LINE_AA)
    opacity = rng.uniform(0.15, 0.7)
    cv2.addWeighted(marks, opacity, image, 1 - opacity, 0, dst=image)


def _capture(rng: Random, image: Pixels) -> Pixels:
    """The board at a random resolution, straightened by corners that are a little off."""
    is_photo = rng.random() < 0.72
    if is_photo and rng.random() < 0.4:
        _scratch(rng, image)
    size = round(SIZE * rng.triangular(26, PITCH, 80) / PITCH)
    image = cv2.resize(cv2.blur(image, (2, 2)) if size < SIZE / 2 else image, (size, size))
    pitch = PITCH * size / SIZE
    image = photograph(rng, image, pitch) if is_photo else screenshot(rng, image)
    errors = np.array([[rng.gauss(0, 0.025), rng.gauss(0, 0.025)] for _ in range(5)]) * pitch
    return straighten(image, (CORNERS + 0.5) * size / SIZE - 0.5 + errors[:4] + errors[4] / 2)
