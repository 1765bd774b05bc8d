"""Small puzzles, laid out here so that the sheet's tests need no maker."""

from dataclasses import replace
from random import Random

from wordkiln.report.sheet.puzzles import Conundrum, GridWord, Pangram, Tile, WordBoard, WordSearch
from wordkiln.words.language import Language, built_in_language

ENGLISH, SPANISH = built_in_language("en"), built_in_language("es")
WELSH = Language("cy", "Welsh", letters="abcdefghilmnoprstuwy\ue000", long_letters={"ll": "\ue000"})
HEBREW = Language("he", "Hebrew", letters="אבגדהוזחטיכלמנסעפצקרשת")


def straight(word, row, column, down, across, length=None):
    steps = range(length or len(word))
    return GridWord(word, [(row + step * down, column + step * across) for step in steps])


def numbered(puzzle, count):
    return [replace(puzzle, number=number) for number in range(1, count + 1)]


def scrambled(answer, language, number=1):
    return Conundrum(number=number, scramble=language.letters_of(answer)[::-1], answer=answer)


def filled(words, side, language=ENGLISH):
    """A word search whose words run along its rows, among random letters."""
    rng, row, column, placed = Random(0), 0, 0, []
    rows = [rng.choices(language.letters, k=side) for _ in range(side)]
    for word in words:
        letters = language.letters_of(word)
        if column + len(letters) > side:
            row, column = row + 1, 0
        rows[row][column : column + len(letters)] = letters
        placed.append(straight(word, row, column, 0, 1, len(letters)))
        column += len(letters)
    return WordSearch(number=1, rows=rows, words=placed)


CONUNDRUMS = [
    Conundrum(number=1, difficulty=2, scramble="moon starer", answer="astronomer"),
    Conundrum(number=2, difficulty=5, scramble="noisela", answer="sea lion"),
]
PANGRAM = Pangram(
    number=1,
    difficulty=3,
    letters="acloytn",
    answers=["call", "canal", "loyal", "tonally", "atonal", "octanoyl"],
    pangrams=["octanoyl"],
)
SEARCH = WordSearch(
    number=1,
    difficulty=1,
    rows=["catxqz", "wokgvj", "xzwoqk", "lwodjx", "sealzq"],
    words=[
        straight("cat", 0, 0, 0, 1),
        straight("cow", 0, 0, 1, 1),
        straight("dog", 3, 3, -1, 0),
        straight("owl", 3, 2, 0, -1),
        straight("sea", 4, 0, 0, 1),
        straight("seal", 4, 0, 0, 1),
    ],
)
BOARD = WordBoard(
    number=1,
    rows=[
        [Tile("qu", 10), Tile("i", 1, "3L"), Tile("t", 1)],
        [Tile("e", 1), Tile("s", 1), None],
        [Tile("a", 1), Tile("t", 1, "2W"), Tile("s", 1)],
    ],
    words=[
        GridWord("quest", [(0, 0), (1, 0), (1, 1), (2, 1)], 26),
        GridWord("quit", [(0, 0), (0, 1), (0, 2)], 14),
        GridWord("sat", [(1, 1), (2, 0), (2, 1)], 6),
        GridWord("tea", [(2, 1), (1, 0), (2, 0)], 6),
    ],
    rare=[GridWord("tae", [(2, 1), (2, 0), (1, 0)], 6)],
    shortest=3,
)
KINDS = {"conundrum": CONUNDRUMS, "pangram": [PANGRAM], "word_search": [SEARCH], "board": [BOARD]}
