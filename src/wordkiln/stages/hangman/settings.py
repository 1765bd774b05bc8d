"""What the schema cannot say about hangman's settings, and the inputs that follow from them."""

from wordkiln.core.errors import UserError, suggest
from wordkiln.core.stage import Settings
from wordkiln.words.language import language_file, load_language


def check_hangman(settings: Settings) -> None:
    if not settings["hangman"] or (vocabulary := settings["hangman"]["vocabulary"]) is None:
        return
    defined = {name: each for name, each in settings["dictionaries"].items() if each}
    if vocabulary not in defined:
        raise UserError(
            f"hangman.vocabulary: no dictionary is named '{vocabulary}'. "
            f"{suggest(vocabulary, defined)}"
        )
    known = load_language(defined[vocabulary]["language"])
    for name in settings["hangman"]["dictionaries"]:
        played = load_language(defined[name]["language"])
        if known.code and played.code and known.base_code != played.base_code:
            raise UserError(
                f"hangman.vocabulary: {vocabulary} is {known.name}, but {name} is {played.name}. "
                f"Name a dictionary such as {{language: {played.code}, lexicon: true}}."
            )


def language_in_play(dictionaries: Settings, played: str, vocabulary: str | None) -> list[str]:
    """The file of the played dictionary's language, or else of the vocabulary's, or none."""
    code = dictionaries[played]["language"] or dictionaries[vocabulary or played]["language"]
    return [str(language_file(code))] if code else []
