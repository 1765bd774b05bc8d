"""Words that are fair, but would sour a pastime."""

from wordkiln.core.bundle import bundled
from wordkiln.words.language import Language
from wordkiln.words.letters import listed_words


def grim_words(language: Language) -> set[str]:
    """Few languages have a list."""
    path = bundled("resources/puzzles") / f"{language.base_code}-grim.txt"
    return listed_words(path) if path.is_file() else set()
