"""Every word of a dictionary with its sorted letters, and how many words share them."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from wordkiln.words.language import Language
from wordkiln.words.tables import ANAGRAMS


def write_anagrams(words: Sequence[str], language: Language, path: Path) -> None:
    letters = ["".join(sorted(language.in_play(word))) for word in words]
    answers = Counter(letters)
    ANAGRAMS.write(
        path, {"word": words, "letters": letters, "answers": [answers[each] for each in letters]}
    )
