"""What the terminal, the pages and the report all say of a board, in the same words."""

from collections.abc import Sequence

from wordkiln.core.wording import counted, some_of
from wordkiln.stages.ruzzle.rules.game import Find

HOW_TO_SWIPE = "Start on the green letter, in the large solid circle, and follow the arrows."
HOW_TO_FIX = "A question mark shows a guess. --fix ROW,COLUMN=TILE corrects a picture's tile."
UNSURE_MARK = "*"
WHAT_IS_UNSURE = f"A star ({UNSURE_MARK}) marks a rare word that the game may refuse."
TROUBLES = {
    "unsure": "Check this reading",
    "no_board": "No board was found",
    "unreadable": "Could not be read",
}


def marks(find: Find, guessed: Sequence[int] = ()) -> str:
    """What follows a word: a star if it is not sure, and a question mark if a tile is a guess."""
    doubt = "" if set(guessed).isdisjoint(find.path) else "?"
    return doubt if find.sure else UNSURE_MARK + doubt


def how_to_read(finds: Sequence[Find]) -> str:
    return HOW_TO_SWIPE if all(find.sure for find in finds) else f"{HOW_TO_SWIPE} {WHAT_IS_UNSURE}"


def worth(words: int, score: int) -> str:
    return f"{counted(words, 'word')} worth {counted(score, 'point')}" if words else "no words"


def summary(finds: Sequence[Find]) -> str:
    """`finds` are all of a board's, best first."""
    if not finds:
        return "The board holds no words."
    total = worth(len(finds), sum(find.score for find in finds))
    return f"{total}. {best_of(finds)}"


def leaders(finds: Sequence[Find]) -> list[Find]:
    """The words that share the highest score, once each."""
    score = max(find.score for find in finds)
    return sorted({find.word: find for find in finds if find.score == score}.values())


def best_of(finds: Sequence[Find], among: str = "") -> str:
    """Names the leaders, and if none of them is sure, a word to fall back on."""
    best, sure = leaders(finds), [find for find in finds if find.sure]
    names = some_of([f"“{find.word}”{marks(find)}" for find in best])
    points = counted(best[0].score, "point")
    sentence = f"The best word{among} is {names}, for {points}."
    if len(best) > 1:
        sentence = f"{len(best):,} words tie for best{among}, at {points} each: {names}."
    if sure and (safe := leaders(sure)[0]).score < best[0].score:
        sentence += f" The best sure word is “{safe.word}”, for {safe.score:,}."
    return sentence
