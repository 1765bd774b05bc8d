"""The display's few words, from `display:` in the language file."""

import unicodedata

from wordkiln.core.errors import UserError, suggest
from wordkiln.stages.firmware.display.font import IN_ROM, capital_of, glyph_of, letters_of
from wordkiln.words.language import Language, built_in_language

PROMPTS = ("press_red", "press_right")
"""A kit shows the one that names its start button."""
WIDTHS = {
    **dict.fromkeys(PROMPTS, 16),
    **dict.fromkeys(("best", "yes"), 4),
    **dict.fromkeys(("no", "late"), 5),
    **dict.fromkeys(("easy", "medium", "hard"), 8),
}
"""The most cells that the games' screens leave for each."""
PLAIN_FORMS = str.maketrans("‘’“”„–—ẞ", '\'\'"""--ß')  # of what word processors put in


def capitals_in(text: str, language: Language) -> list[str]:
    """What each cell shows. In an alphabet with ı, i becomes İ and ı becomes I."""
    own = {"i": "İ", "ı": "I"} if "ı" in language.alphabet else {}
    return [own.get(letter) or capital_of(letter) for letter in letters_of(text)]


def has_shape(capital: str) -> bool:
    return capital in IN_ROM or glyph_of(capital) is not None


def named(character: str) -> str:
    """With its number, since it may be invisible or look like another."""
    return f"{character!r} ({' '.join(f'U+{ord(part):04X}' for part in character)})"


def display_texts(language: Language) -> dict[str, list[str]]:
    """The capitals of each, in English where the language has none."""
    english = {key: _checked(key, built_in_language("en")) for key in WIDTHS}
    return english | {key: _checked(key, language) for key in language.display}


def text_error(language: Language, keys: str, problem: str) -> UserError:
    return UserError(f"The file of the language '{language.code}': {keys}: {problem}")


def _checked(key: str, language: Language) -> list[str]:
    def error(problem: str) -> UserError:
        return text_error(language, f"display.{key}", problem)

    if key not in WIDTHS:
        raise error(f"is not one of the display's words. {suggest(key, WIDTHS)}")
    text = " ".join(unicodedata.normalize("NFKC", language.display[key]).split())
    capitals = capitals_in(text.translate(PLAIN_FORMS), language)
    if len(capitals) > WIDTHS[key]:
        raise error(
            f"{text[:40]!r} takes {len(capitals)} cells, and there is room for {WIDTHS[key]}. "
            "Shorten it."
        )
    for letter, capital in zip(letters_of(text), capitals, strict=True):
        if not has_shape(capital):
            raise error(f"the display has no shape for {named(letter)}. Write it in Latin letters.")
    return capitals
