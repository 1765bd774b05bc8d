"""Score the whole reader, grid finding included, on rendered scenes of random boards."""

from collections import Counter
from random import Random

from wordkiln.stages.ruzzle.rules.board import HOLE, USUAL_SHAPE, Board, Bonus
from wordkiln.stages.ruzzle.rules.game import Game
from wordkiln.stages.ruzzle.rules.game_file import load_game
from wordkiln.stages.ruzzle.training.camera import photograph, screenshot
from wordkiln.stages.ruzzle.training.examples import random_swipe
from wordkiln.stages.ruzzle.training.fonts import Fonts
from wordkiln.stages.ruzzle.training.looks import random_style
from wordkiln.stages.ruzzle.training.scenes import on_desk, screen
from wordkiln.stages.ruzzle.vision.classes import Look
from wordkiln.stages.ruzzle.vision.crops import Pixels
from wordkiln.stages.ruzzle.vision.network import Classifiers
from wordkiln.stages.ruzzle.vision.reader import read_board
from wordkiln.stages.ruzzle.vision.reading import Status

HARSHNESS = {"screenshots": None, "fair_photos": 0.5, "harsh_photos": 1.0}


def trial(
    model: Classifiers, fonts: Fonts, boards: int, look: Look = Look.RUZZLE
) -> dict[str, dict[str, int]]:
    """For each kind of picture, how many boards were `right`, `wrong`, `unsure` or `no_board`."""
    codes = ("en", "de", "sv") if look is Look.RUZZLE else ("en",)
    games = [load_game(look, code) for code in codes]
    scores = {}
    for kind, harshness in HARSHNESS.items():
        outcomes = Counter(dict.fromkeys(["right", "wrong", "unsure", "no_board"], 0))
        for number in range(boards):
            rng, game = Random(f"{kind}/{number}"), games[number % len(games)]
            board = random_board(rng, game)
            reading = read_board(random_scene(rng, board, game, fonts, harshness), game, model)
            verdict = "right" if reading.board == board else "wrong"
            outcomes[verdict if reading.status is Status.OK else reading.status.value] += 1
        scores[kind] = dict(outcomes)
    return scores


def random_board(rng: Random, game: Game) -> Board:
    """Every letter is as likely as any other, and there are up to eight bonuses or two holes."""
    shape, count = rng.choice(game.sizes), rng.randint(0, 8)
    bonuses = rng.choices(list(Bonus)[1:], k=count if game.bonuses else 0)
    bonuses += [Bonus.NONE] * (shape.tiles - len(bonuses))
    rng.shuffle(bonuses)
    letters = rng.choices(game.faces, k=shape.tiles)
    for tile in rng.sample(range(shape.tiles), rng.randint(0, 2) * game.holes):
        letters[tile] = HOLE
    return Board(letters, bonuses, shape, game.language)


def random_scene(
    rng: Random, board: Board, game: Game, fonts: Fonts, harshness: float | None
) -> Pixels:
    """A photo, or with no harshness a screenshot. A tray of dice has no top, so it stays level."""
    look = Look(game.code)
    style = random_style(rng, fonts, look)
    while style.badge_misplaced:
        style = random_style(rng, fonts, look)
    is_swiped = rng.random() < 0.2 and board.shape == USUAL_SHAPE
    shown = screen(board, style, random_swipe(rng) if is_swiped else ())
    if harshness is None:
        return screenshot(rng, shown)
    pitch = rng.uniform(45, 72)
    degrees = rng.uniform(-25, 25) if look is Look.BOGGLE else rng.uniform(0, 360)
    size = 160 * max(board.shape), 120 * max(board.shape)
    scene = on_desk(rng, shown, pitch, degrees, rng.uniform(0, 0.25), size)
    return photograph(rng, scene, pitch, harshness)
