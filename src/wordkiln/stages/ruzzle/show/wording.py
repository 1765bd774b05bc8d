"""What the terminal, the pages and the report all say of a board, in the same words."""

from collections.abc import Sequence

from wordkiln.core.wording import counted, some_of
from wordkiln.stages.ruzzle.rules.game import Find

HOW_TO_SWIPE = "Start on the green letter, in the large solid circle, and follow the arrows."
HOW_TO_FIX = "A question mark shows a guess. --fix ROW,COLUMN=TILE corrects a picture's tile."
TROUBLES = {
    "unsure": "Check this reading",
    "no_board": "No board was found",
    "unreadable": "Could not be read",
}


def worth(words: int, score: int) -> str:
    return f"{counted(words, 'word')} worth {counted(score, 'point')}" if words else "no words"


def summary(finds: Sequence[Find]) -> str:
    """`finds` are all of a board's, best first."""
    if not finds:
        return "The board holds no words."
    leaders = [find.word for find in finds if find.score == finds[0].score]
    total = worth(len(finds), sum(find.score for find in finds))
    return f"{total}. {best_of(leaders, finds[0].score)}"


def best_of(leaders: Sequence[str], score: int, among: str = "") -> str:
    """Names the words that share the highest score."""
    names, points = some_of([f"“{word}”" for word in leaders]), counted(score, "point")
    if len(leaders) == 1:
        return f"The best word{among} is {names}, for {points}."
    return f"{len(leaders):,} words tie for best{among}, at {points} each: {names}."
