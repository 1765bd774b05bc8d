"""A project with every stage on and no SCOWL, so that its results are small enough to keep."""

from tests.stages.firmware.hangman.chip import build_hangman
from wordkiln.stages.firmware.hangman import Hangman

WORDS = ("act", "cat", "salt", "slat")
# Commands that find their words in results/.
CALLS = (
    "hangman _a_ --json",
    "ruzzle 'cats xxxx salt xxxx' --json",
    "ruzzle 'cats xxxx salt xxxx' --dictionary mine --json",
)


def set_up_small_project(project):
    project.write("words.txt", "\n".join(WORDS))
    project.write("more.txt", "cats\nbat\n")
    project.write("captures/board.txt", "cats xxxx salt xxxx\n")
    project.write("mazes/ring.txt", "#####\n#P..#\n#.#.#\n#...#\n#####\n")
    project.configure(
        dictionaries={
            "standard": {"scowl": None, "files": ["words.txt", "more.txt"]},
            "conundrum": None,
            "mine": {"files": ["words.txt"]},
        },
        compression={"dictionaries": ["mine"]},
        hangman={"games": 10},
        pacman={"mazes": ["mazes/ring.txt"]},
        ruzzle={},
        firmware={"dictionary": "mine", "codec": "raw"},
    )
    return project


def hangman_hex():
    """The guesses A, B and D win an easy round of it."""
    levels = {"bad": "easy", "dab": "medium", "abba": "hard"}
    return build_hangman(Hangman(levels, short_list=0)).hex
