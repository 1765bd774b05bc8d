"""Score the whole reader, grid finding included, on rendered scenes of random boards."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from wordkiln.stages.ruzzle.rules.board import HOLE, USUAL_SHAPE, Board, Bonus
from wordkiln.stages.ruzzle.rules.game import Game
from wordkiln.stages.ruzzle.rules.game_file import load_game
from wordkiln.stages.ruzzle.training.camera import photograph, screenshot
from wordkiln.stages.ruzzle.training.clones import KINDS, clone_screen, random_theme
from wordkiln.stages.ruzzle.training.examples import random_swipe
from wordkiln.stages.ruzzle.training.fonts import Fonts
from wordkiln.stages.ruzzle.training.looks import random_style
from wordkiln.stages.ruzzle.training.scenes import on_desk, screen
from wordkiln.stages.ruzzle.vision.classes import Look
from wordkiln.stages.ruzzle.vision.crops import Pixels
from wordkiln.stages.ruzzle.vision.network import Classifiers
from wordkiln.stages.ruzzle.vision.reader import read_board
from wordkiln.stages.ruzzle.vision.reading import Reading, Status

OUTCOMES = ("right", "wrong", "unsure", "no_board")
HARSHNESS = {"screenshots": None, "fair_photos": 0.5, "harsh_photos": 1.0}


def trial(
    model: Classifiers, fonts: Fonts, boards: int, look: Look = Look.RUZZLE
) -> dict[str, dict[str, int]]:
    """For each kind of picture, how many boards were `right`, `wrong`, `unsure` or `no_board`."""
    codes = ("en", "de", "sv") if look is Look.RUZZLE else ("en",)
    games = [load_game(look, code) for code in codes]
    scores = {}
    for kind, harshness in HARSHNESS.items():
        outcomes = dict.fromkeys(OUTCOMES, 0)
        for number in range(boards):
            rng, game = Random(f"{kind}/{number}"), games[number % len(games)]
            board = random_board(rng, game)
            reading = read_board(random_scene(rng, board, game, fonts, harshness), game, model)
            outcomes[_outcome(reading, board)] += 1
        scores[kind] = outcomes
    return scores


def clone_trial(model: Classifiers, fonts: Sequence[Path], boards: int) -> dict[str, int]:
    """The same counts for screenshots of clones of Boggle."""
    game, outcomes = load_game(Look.BOGGLE), dict.fromkeys(OUTCOMES, 0)
    for number in range(boards):
        rng = Random(f"clones/{number}")
        board = random_board(rng, game)
        theme = random_theme(rng, KINDS[number % len(KINDS)], rng.choice(fonts))
        image = screenshot(rng, clone_screen(board, theme, _any_swipe(rng, board)))
        outcomes[_outcome(read_board(image, game, model), board)] += 1
    return outcomes


def _outcome(reading: Reading, board: Board) -> str:
    if reading.status is not Status.OK:
        return reading.status.value
    return "right" if reading.board == board else "wrong"


def _any_swipe(rng: Random, board: Board) -> list[int]:
    return random_swipe(rng) if rng.random() < 0.2 and board.shape == USUAL_SHAPE else []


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
    shown = screen(board, style, _any_swipe(rng, board))
    if harshness is None:
        return screenshot(rng, shown)
    pitch = rng.uniform(45, 72)
    degrees = rng.uniform(-25, 25) if look is Look.BOGGLE else rng.uniform(0, 360)
    size = 160 * max(board.shape), 120 * max(board.shape)
    scene = on_desk(rng, shown, pitch, degrees, rng.uniform(0, 0.25), size)
    return photograph(rng, scene, pitch, harshness)
