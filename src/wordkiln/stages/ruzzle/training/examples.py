"""Labelled crops from rendered boards, including all that the reader must learn to refuse."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from wordkiln.core.progress import Progress
from wordkiln.stages.ruzzle.rules.board import SIDE, TILES, Bonus
from wordkiln.stages.ruzzle.training.camera import photograph, screenshot, smooth_noise
from wordkiln.stages.ruzzle.training.dice import render_dice
from wordkiln.stages.ruzzle.training.fonts import Fonts
from wordkiln.stages.ruzzle.training.looks import random_style
from wordkiln.stages.ruzzle.training.render import (
    CORNERS,
    MARGIN,
    PITCH,
    SIZE,
    Tile,
    lettering,
    paint,
    place,
    render_board,
)
from wordkiln.stages.ruzzle.training.style import BLACK, WHITE, Style, any_colour, mix, vary
from wordkiln.stages.ruzzle.vision.classes import (
    BONUSES,
    FACES,
    HIDDEN_BONUS,
    LOOKS,
    LOOKS_WITH_BADGES,
    NO_TILE,
    OTHER_SYMBOL,
    Look,
)
from wordkiln.stages.ruzzle.vision.crops import (
    ORIENTATIONS,
    Pixels,
    bonus_crops,
    letter_crops,
    straighten,
)

UNLABELLED = -100  # the label that torch's loss skips
# None of these looks just like a known letter, as the digit 0 or a Cyrillic Н would.
OTHER_SYMBOLS = [
    *"23456789?#&+ÉÈÊÇŞĞİÁÍÓÚŁŻŚĆĘĄßБГДЖИЛПФЦЧШЫЮЯΔΣΩΨabdefghkmnrt",
    *["TH", "IN", "VE", "ER", "AN", "ES", "Th", "He", "In", "Er", "An"],
]
# Nor does any of these when it is turned. Big Boggle has a die of such pairs.
OTHER_DICE = [*"3458?#&ÉÇБДЖФЯ", *["Th", "He", "In", "Er", "An"] * 3]
SKIN = ((240, 195, 170), (70, 45, 35))
LOOK_SHARES = (52, 11, 12, 7, 12, 3, 3)  # in the order of `LOOKS`
PHOTO_SHARES = {Look.RUZZLE: 0.72, Look.WORD_HUNT: 0.72, Look.BOGGLE: 0.8}


@dataclass(frozen=True)
class Examples:
    """Crops, and for each a row of labels: one for every head of its network."""

    crops: Pixels
    labels: NDArray[Any]


def tile_examples(fonts: Fonts, boards: int) -> list[Examples]:
    """Examples for the letter network and for the bonus network."""
    return _gather("boards", boards, lambda rng: _board_examples(rng, fonts))


def dice_examples(fonts: Fonts, boards: int) -> Examples:
    return _gather("dice", boards, lambda rng: [_tray_examples(rng, fonts)])[0]


def random_swipe(rng: Random) -> list[int]:
    swipe = [rng.randrange(TILES)]
    for _ in range(rng.randrange(10)):
        row, column = (at + rng.randint(-1, 1) for at in divmod(swipe[-1], SIDE))
        if 0 <= row < SIDE and 0 <= column < SIDE and row * SIDE + column not in swipe:
            swipe.append(row * SIDE + column)
    return swipe


def _gather(name: str, boards: int, make: Callable[[Random], list[Examples]]) -> list[Examples]:
    def room(part: NDArray[Any]) -> NDArray[Any]:
        return np.empty((boards * TILES, *part.shape[1:]), part.dtype)

    progress = Progress(f"Rendering {name}", boards)
    wholes: list[Examples] = []
    for number in range(boards):
        parts = make(Random(f"{name}/{number}"))
        wholes = wholes or [Examples(room(part.crops), room(part.labels)) for part in parts]
        rows = slice(number * TILES, (number + 1) * TILES)
        for whole, part in zip(wholes, parts, strict=True):
            whole.crops[rows], whole.labels[rows] = part.crops, part.labels
        progress.advance()
    return wholes


def _board_examples(rng: Random, fonts: Fonts) -> list[Examples]:
    look = rng.choices(LOOKS, LOOK_SHARES)[0]
    style = random_style(rng, fonts, look)
    bonus_share = rng.choice([0.15, 0.4, 0.6, 0.8, 0.9]) * (look in LOOKS_WITH_BADGES)
    tiles = [_random_tile(rng, style, bonus_share) for _ in range(TILES)]
    swipe = random_swipe(rng) + random_swipe(rng) if rng.random() < 0.35 else []
    if look is Look.BOGGLE:
        image = render_dice(rng, tiles, style)
    else:
        image = render_board(tiles, style, swipe)
    if swipe and bonus_share and rng.random() < 0.5:
        image = _with_score(rng, image, style, rng.choice(swipe))
    symbols = np.array([_symbol_label(tile, style) for tile in tiles])
    bonuses = np.array([BONUSES.index(tile.bonus) for tile in tiles])
    if style.badge_misplaced:
        bonuses[:] = UNLABELLED
    board = _degrade(rng, image, style, symbols, bonuses)

    letters = letter_crops(board)
    orientations = np.array([rng.randrange(ORIENTATIONS) * (rng.random() < 0.16) for _ in tiles])
    for index in np.flatnonzero(orientations):
        letters[index] = _turned(letters[index], orientations[index])
    looks = np.where(symbols == NO_TILE, UNLABELLED, LOOKS.index(look))
    labels = np.stack([looks, symbols, orientations], axis=1)
    labels[symbols == NO_TILE, 2] = UNLABELLED
    labels[orientations > 0, :2] = UNLABELLED
    if look is Look.BOGGLE:
        labels[:, 1:] = UNLABELLED
    by_game = [np.where(look is each, bonuses, UNLABELLED) for each in LOOKS_WITH_BADGES]
    return [Examples(letters, labels), Examples(bonus_crops(board), np.stack([looks, *by_game], 1))]


def _tray_examples(rng: Random, fonts: Fonts) -> Examples:
    """Boggle is also played on screens, so some of these are flat tiles."""
    look = rng.choice([Look.BOGGLE] * 10 + [Look.SQUAREDLE, Look.WORD_HUNT])
    style = random_style(rng, fonts, look)
    # Letters that look alike when turned are drawn more often.
    faces = [*FACES, *FACES[:26], *"nnzzmwcu", "qu"]
    others = [*OTHER_DICE, *[" ", ""] * 8]
    texts = [
        rng.choice(others if rng.random() < 0.06 else faces).capitalize() for _ in range(TILES)
    ]
    tiles = [Tile(text, 1) for text in texts]
    image = render_dice(rng, tiles, style) if look is Look.BOGGLE else render_board(tiles, style)
    symbols = np.array([_symbol_label(tile, style) for tile in tiles])
    board = _degrade(rng, image, style, symbols, np.zeros(TILES))
    return Examples(letter_crops(board), symbols[:, None])


def _random_tile(rng: Random, style: Style, bonus_share: float) -> Tile:
    # Letters that differ by one stroke or accent are drawn twice as often.
    text = rng.choice([*FACES, *"aäåoöqefi"]).capitalize()
    if text == "Qu" and rng.random() < 0.25:
        text = "QU"
    if rng.random() < 0.07:
        text = rng.choice([*OTHER_SYMBOLS, *" " * 6, *[""] * 10])
    bonus = rng.choice(BONUSES[1:]) if text and rng.random() < bonus_share else Bonus.NONE
    value = rng.choice([1, 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 10, rng.randint(9, 30)])
    return Tile(text, value, bonus, faded=rng.random() < style.faded_share)


def _symbol_label(tile: Tile, style: Style) -> int:
    # A badge in another corner would go unseen, so its tile must not pass for one that is known.
    if not tile.text.strip() or (tile.bonus and style.badge_misplaced):
        return NO_TILE
    other = tile.text in OTHER_SYMBOLS or tile.text in OTHER_DICE
    return OTHER_SYMBOL if other else FACES.index(tile.text.lower())


def _with_score(rng: Random, image: Pixels, style: Style, tile: int) -> Pixels:
    """The points of a word float over the board, here clear of a letter's middle."""
    canvas = Image.fromarray(image)
    points = lettering(style.font, f"+{rng.randint(2, 300)}", rng.uniform(0.15, 0.28))
    paint(canvas, points, place(tile, (rng.uniform(0.4, 0.6), rng.uniform(0.8, 0.95))), WHITE)
    return np.array(canvas)


def _degrade(
    rng: Random, image: Pixels, style: Style, symbols: NDArray[Any], bonuses: NDArray[Any]
) -> Pixels:
    if rng.random() < 0.2:
        _occlude(rng, image, style, symbols, bonuses)
    if rng.random() < 0.15:
        _crop_tightly(rng, image)
    return _capture(rng, image, style.look)


def _turned(crop: Pixels, orientation: int) -> Pixels:
    """The crop as it shows on a board that `reorient(corners, orientation)` sets upright."""
    turned = np.rot90(crop, -orientation)
    return turned[::-1] if orientation >= 4 else turned


def _occlude(
    rng: Random, image: Pixels, style: Style, symbols: NDArray[Any], bonuses: NDArray[Any]
) -> None:
    """Put fingers, pop-ups or an edge over the board, and relabel what they hide."""
    covered = np.zeros(image.shape[:2], np.uint8)
    for _ in range(rng.randint(1, 3)):
        shape = _occluder(rng)
        colour = rng.choice([mix(*SKIN, rng.random()), any_colour(rng), BLACK, WHITE])
        colour = vary(rng, rng.choice([colour, colour, colour, style.background]), 10)
        texture = smooth_noise(rng, image.shape, rng.choice([3, 8, 40])) - 0.5
        fill = (texture * rng.choice([0, 30, 150]) + np.array(colour, np.float32)).clip(0, 255)
        cv2.copyTo(fill.astype(np.uint8), shape, image)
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


def _occluder(rng: Random) -> Pixels:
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


def _capture(rng: Random, image: Pixels, look: Look) -> Pixels:
    """The board at a random resolution, straightened by corners that are a little off."""
    is_photo = rng.random() < PHOTO_SHARES.get(look, 0.4)
    if is_photo and rng.random() < 0.4:
        _scratch(rng, image)
    size = round(SIZE * rng.triangular(26, PITCH, 80) / PITCH)
    image = cv2.resize(cv2.blur(image, (2, 2)) if size < SIZE / 2 else image, (size, size))
    pitch = PITCH * size / SIZE
    harshness = 0.7 if look is Look.BOGGLE else 1  # dice are not a glowing screen
    image = photograph(rng, image, pitch, harshness) if is_photo else screenshot(rng, image)
    errors = np.array([[rng.gauss(0, 0.025), rng.gauss(0, 0.025)] for _ in range(5)]) * pitch
    return straighten(image, (CORNERS + 0.5) * size / SIZE - 0.5 + errors[:4] + errors[4] / 2)
