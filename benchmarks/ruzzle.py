"""Reading against a live camera's pace, solving against plain Python, and the whole command."""

import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random

import cv2
from PIL import Image
from playwright.sync_api import sync_playwright

from benchmarks.harness import REFERENCE, Comparison, cpu_seconds
from tests.stages.ruzzle.plain import PlainSolver
from tests.stages.ruzzle.rendered import FONTS
from tests.stages.ruzzle.vocabulary.judged import dealt_boards, judged, real_boards
from wordkiln import RuzzleSolver
from wordkiln.core.bundle import bundled
from wordkiln.stages.ruzzle.generate.maker import make_boards
from wordkiln.stages.ruzzle.generate.order import Order
from wordkiln.stages.ruzzle.rules.game import Game
from wordkiln.stages.ruzzle.rules.game_file import load_game
from wordkiln.stages.ruzzle.solve.compiled import CompiledSolver
from wordkiln.stages.ruzzle.training.camera import photograph
from wordkiln.stages.ruzzle.training.scenes import on_desk
from wordkiln.stages.ruzzle.training.trial import random_board, random_scene
from wordkiln.stages.ruzzle.vision.crops import Pixels
from wordkiln.stages.ruzzle.vision.images import load_image
from wordkiln.stages.ruzzle.vision.reader import read_board
from wordkiln.stages.ruzzle.vocabulary.vocabulary import (
    default_vocabulary,
    named_vocabulary,
    read_scowl_sizes,
)
from wordkiln.words.default import default_dictionary
from wordkiln.words.tables import DICTIONARY

RUZZLE = load_game()
ENGLISH = RUZZLE.language
BOARDS = 500
FRAMES = 20
CAPTURES = 200
ARRIVALS = 9
PHONE_WIDTH = 1170


def measure() -> Iterator[Comparison]:
    yield from _solving()
    yield from _making()
    yield from _reading()
    yield captures()
    yield from _winning_words()
    yield from watching()
    command = [sys.executable, "-m", "wordkiln", "ruzzle", bundled("captures/rendered-photo.jpg")]
    seconds = cpu_seconds(lambda: subprocess.run(command, check=True, capture_output=True))
    yield Comparison("`wordkiln ruzzle photo.jpg`, start-up included", seconds, 2, "the aim")


def _solving() -> Iterator[Comparison]:
    words = DICTIONARY.read(default_dictionary(), "word")["word"]
    boards = [board for _, board in dealt_boards(words, BOARDS)]
    fast, plain = CompiledSolver(words, RUZZLE), PlainSolver(words, ENGLISH.values)
    public, typed = RuzzleSolver(words), [str(board) for board in boards]
    # Answers are counted and dropped, or the garbage collector's walks over them would be timed.
    baseline = cpu_seconds(lambda: [len(plain.solve(x)) for x in boards], repeats=5) * 1000 / BOARDS
    for task, work in {
        "Solve a Ruzzle board with best paths": lambda: [
            fast.search(x.letters, x.bonuses, x.shape) for x in boards
        ],
        "The same, ranked as Python objects": lambda: [len([*fast.solve(x)]) for x in boards],
        "The same by `RuzzleSolver`, from text": lambda: [len(public.solve(x)) for x in typed],
    }.items():
        ours = cpu_seconds(work, repeats=15) * 1000 / BOARDS
        yield Comparison(task, ours, baseline, "Python with a prefix set", "ms")


def _making() -> Iterator[Comparison]:
    words, game = DICTIONARY.read(default_dictionary(), "word")["word"], load_game("boggle")
    for task, order in {
        "200 clean Boggle boards of 60 words": Order(count=200, min_words=60),
        "10 clean Boggle boards of 500 words": Order(count=10, min_words=500),
    }.items():
        ours, baseline = (
            cpu_seconds(partial(make_boards, replace(order, allow_rude=allowed), game, words))
            for allowed in (False, True)
        )
        yield Comparison(f"Make {task}", ours, baseline, "`--allow-rude`")


def _winning_words() -> Iterator[Comparison]:
    if not REFERENCE.is_dir():
        return
    judge = set((REFERENCE / "words/enable1.txt").read_text().split())
    standard = named_vocabulary(read_scowl_sizes(default_dictionary()))
    for kind, boards in {
        "real": [
            x for labels in sorted(REFERENCE.glob("*/labels.tsv")) for x in real_boards(labels)
        ],
        "dealt": dealt_boards(standard.scowl_sizes, BOARDS),
    }.items():
        ours, plain = (judged(x, judge, boards) for x in (default_vocabulary(ENGLISH), standard))
        where = f"on {len(boards)} {kind} boards"
        for task, share, baseline, name in (
            ("ENABLE's thirty best words that we miss", ours.found, plain.found, "`standard`"),
            ("Our thirty best that it refuses", ours.valid, plain.valid, "`standard`"),
            ("The sure ones that it refuses", ours.sure_valid, 0.98, "the limit"),
        ):
            yield Comparison(f"{task}, {where}", 100 * (1 - share), 100 * (1 - baseline), name, "%")


def watching() -> Iterator[Comparison]:
    """By the clock, from a phone-sized screenshot's arrival until an open page shows its words."""
    if not (chromium := shutil.which("chromium")):
        return
    screen = Image.open(bundled("captures/rendered-screenshot.png"))
    screen = screen.resize((PHONE_WIDTH, screen.height * PHONE_WIDTH // screen.width))
    command = [sys.executable, "-m", "wordkiln", "ruzzle", "--watch", ".", "--page", "live.html"]
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    waits = []
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        subprocess.Popen(command, cwd=folder, **pipes) as process,
    ):
        try:
            next(line for line in process.stderr if line.startswith("Watching"))
            tab = playwright.chromium.launch(executable_path=chromium).new_page()
            tab.goto(Path(folder, "live.html").as_uri())
            for number in range(ARRIVALS):
                screen.save(draft := Path(folder, ".draft.png"))
                start = time.perf_counter()
                draft.rename(draft.with_name(f"{number}.png"))
                shown = f"document.body?.innerText.includes('read in {number}.png')"
                tab.wait_for_function(shown, polling=20)
                waits.append(time.perf_counter() - start)
        finally:
            process.send_signal(signal.SIGINT)
    for which, seconds in {"median": statistics.median(waits), "slowest": max(waits)}.items():
        yield Comparison(f"`--watch`, from file to open page, {which}", seconds, 1, "the aim")


def captures() -> Comparison:
    cv2.setNumThreads(1)
    samples = sorted(bundled("captures").glob("rendered-*"))
    pictures = list(islice(cycle(samples), CAPTURES))
    once = cpu_seconds(lambda: [read_board(load_image(path), RUZZLE) for path in samples])
    with tempfile.TemporaryDirectory() as folder:

        def make(result: str) -> None:
            command = [sys.executable, "-m", "wordkiln", "run", f"results/{result}.parquet"]
            subprocess.run(command, cwd=folder, check=True, capture_output=True)

        Path(folder, "captures").mkdir()
        for number, picture in enumerate(pictures):
            shutil.copyfile(picture, Path(folder, "captures", f"{number}{picture.suffix}"))
        make("dictionaries/standard")
        ours = cpu_seconds(lambda: make("ruzzle/boards"), repeats=1)
    reading = once * CAPTURES / len(samples)
    return Comparison(f"A run over {CAPTURES} captures", ours, reading, "reading them")


def _reading() -> Iterator[Comparison]:
    cv2.setNumThreads(1)
    rng, shown = Random(0), load_image(bundled("captures/rendered-screenshot.png"))

    def filmed(screen: Pixels) -> list[Pixels]:
        scenes = (on_desk(rng, screen, 70, rng.uniform(0, 360), 0.2) for _ in range(FRAMES))
        return [photograph(rng, scene, 70, 0.5) for scene in scenes]

    real = [x for x in sorted(REFERENCE.glob("ruzzle/r*")) if Image.open(x).size == (640, 480)]
    boggle = load_game("boggle")
    trays = [
        random_scene(rng, random_board(rng, boggle), boggle, FONTS, 0.5) for _ in range(FRAMES)
    ]
    for kind, (game, frames) in {
        "rendered, at any rotation": (RUZZLE, filmed(shown)),
        "with no board": (RUZZLE, filmed(shown * 0)),
        "from a real webcam": (RUZZLE, [load_image(path) for path in real]),
        "of 16 or 25 dice": (boggle, [cv2.resize(tray, (640, 480)) for tray in trays]),
    }.items():
        if frames:
            seconds = cpu_seconds(partial(_read_all, frames, game))
            ours = seconds * 1000 / len(frames)
            yield Comparison(f"Read a 640x480 frame {kind}", ours, 50, "20 frames a second", "ms")


def _read_all(frames: list[Pixels], game: Game) -> None:
    for frame in frames:
        read_board(frame, game)
