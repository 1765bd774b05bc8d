"""Score the whole reader, grid finding included, on rendered scenes of random boards."""

from collections import Counter
from pathlib import Path
from random import Random

from wordkiln.ruzzle.rules.board import TILES, Board, Bonus
from wordkiln.ruzzle.training.camera import photograph, screenshot
from wordkiln.ruzzle.training.examples import random_swipe
from wordkiln.ruzzle.training.scenes import on_desk, screen
from wordkiln.ruzzle.training.style import random_style
from wordkiln.ruzzle.vision.crops import Pixels
from wordkiln.ruzzle.vision.network import Model
from wordkiln.ruzzle.vision.reader import read_board
from wordkiln.ruzzle.vision.reading import Status
from wordkiln.words.language import Language, load_language

HARSHNESS = {"screenshots": None, "fair_photos": 0.5, "harsh_photos": 1.0}


def trial(model: Model, fonts: list[Path], boards: int) -> dict[str, dict[str, int]]:
    """For each kind of picture, how many boards were `right`, `wrong`, `unsure` or `no_board`."""
    languages = [load_language(code) for code in ("en", "de", "sv")]
    scores = {}
    for kind, harshness in HARSHNESS.items():
        outcomes = Counter(dict.fromkeys(["right", "wrong", "unsure", "no_board"], 0))
        for number in range(boards):
            rng, language = Random(f"{kind}/{number}"), languages[number % len(languages)]
            board = random_board(rng, language)
            reading = read_board(
                random_scene(rng, board, language, fonts, harshness), language, model
            )
            verdict = "right" if reading.board == board else "wrong"
            outcomes[verdict if reading.status is Status.OK else reading.status.value] += 1
        scores[kind] = dict(outcomes)
    return scores


def random_board(rng: Random, language: Language) -> Board:
    """Every letter is as likely as any other, and there are up to eight bonuses."""
    bonuses = rng.choices(list(Bonus)[1:], k=rng.randint(0, 8))
    bonuses += [Bonus.NONE] * (TILES - len(bonuses))
    rng.shuffle(bonuses)
    return Board("".join(rng.choices(list(language.values), k=TILES)), tuple(bonuses))


def random_scene(
    rng: Random, board: Board, language: Language, fonts: list[Path], harshness: float | None
) -> Pixels:
    """A photo at any rotation, or with no harshness a screenshot."""
    style = random_style(rng, fonts)
    while style.badge_misplaced or not style.value_height:
        style = random_style(rng, fonts)
    shown = screen(board, language, style, random_swipe(rng) if rng.random() < 0.2 else ())
    if harshness is None:
        return screenshot(rng, shown)
    pitch = rng.uniform(45, 72)
    scene = on_desk(rng, shown, pitch, rng.uniform(0, 360), rng.uniform(0, 0.25))
    return photograph(rng, scene, pitch, harshness)
