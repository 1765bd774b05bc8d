"""Which of a dictionary's words a game can put on the display."""

from collections.abc import Sequence

from wordkiln.stages.firmware.errors import NoWordToSetError
from wordkiln.stages.firmware.game import Game


def left_out(game: Game, words: Sequence[str]) -> dict[str, str]:
    """The reason for each word that the display cannot show. At least one word must remain."""
    game.check_words(words)
    reasons = {word: reason for word in words if (reason := game.why_left_out(word))}
    if len(reasons) == len(words):
        raise NoWordToSetError(
            f"the display can show none of its words ({words[0]!r}: {reasons[words[0]]}). "
            "The games take words in a Latin alphabet."
        )
    return reasons
