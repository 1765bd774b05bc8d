"""What the schema cannot say about dictionaries, and about the settings that name one."""

import re
import string
import unicodedata
from collections.abc import Iterator

from wordkiln.core.errors import UserError, errors_at, suggest
from wordkiln.core.stage import Settings
from wordkiln.words.default import STANDARD_SCOWL
from wordkiln.words.filter import usual_accents
from wordkiln.words.language import Language, load_language, long_letters_in

DICTIONARY_NAME = re.compile(r"\w[\w -]{0,63}(?<! )")


def check_dictionaries(settings: Settings) -> None:
    defined = defined_dictionaries(settings)
    for name, dictionary in defined.items():
        settings["dictionaries"][name] = _checked_dictionary(name, dictionary)
    for key, name in _dictionary_references(settings):
        if name not in defined:
            raise UserError(f"{key}: no dictionary is named '{name}'. {suggest(name, defined)}")


def defined_dictionaries(settings: Settings) -> Settings:
    """Those that are not null. The nulls stay in the settings, or a built-in would come back."""
    return {name: each for name, each in settings["dictionaries"].items() if each is not None}


def _checked_dictionary(name: str, dictionary: Settings) -> Settings:
    key = f"dictionaries.{name}"
    if not DICTIONARY_NAME.fullmatch(name):
        raise UserError(f"{key}: the name becomes a file's. Use letters, digits, _ and - only.")
    if not (dictionary["scowl"] or dictionary["files"] or dictionary["lexicon"]):
        raise UserError(
            f"{key}: has nothing to take words from. Give it `files`, `scowl` or `lexicon`."
        )
    if dictionary["min_length"] > (dictionary["max_length"] or dictionary["min_length"]):
        raise UserError(
            f"{key}: min_length ({dictionary['min_length']}) is more than "
            f"max_length ({dictionary['max_length']}). Change one of them."
        )
    language = _checked_language(key, dictionary)
    if dictionary["lexicon"] and language.is_english:  # its lexicon is SCOWL
        dictionary = dictionary | {"lexicon": False, "scowl": dictionary["scowl"] or STANDARD_SCOWL}
    usual = usual_accents(language, has_scowl=bool(dictionary["scowl"]))
    return {
        **dictionary,
        "language": language.code or None,
        "alphabet": _alphabet(key, dictionary["alphabet"], language),
        "accents": dictionary["accents"] or ("drop" if dictionary["alphabet"] else usual),
    }


def _checked_language(key: str, dictionary: Settings) -> Language:
    with errors_at(f"{key}.language"):
        language = load_language(dictionary["language"])
    for setting in ("lexicon", "base_forms", "min_zipf", "fair"):
        if dictionary[setting] and not language.code:
            raise UserError(f"{key}.{setting}: needs a language. Add one, such as `language: en`.")
    if language.is_other_than_english:
        if dictionary["scowl"]:
            raise UserError(
                f"{key}: SCOWL's words are English, not {language.name}. "
                "Set `scowl: null`, and give it `files` or `lexicon: true`."
            )
        if dictionary["lexicon"] and not language.lexicon:
            raise UserError(
                f"{key}.lexicon: there is no general word list of {language.name}. "
                "Put a list of your own under `files`."
            )
    return language


def _alphabet(key: str, typed: str | list[str] | None, language: Language) -> str:
    if typed is None:
        return language.alphabet or string.ascii_lowercase
    typed = typed if isinstance(typed, str) else " ".join(typed)
    if not re.search(r"[^\s,]", typed):
        raise UserError(f"{key}.alphabet: has no letters. Write them out, or remove the setting.")
    if re.fullmatch(r"(\w-\w)+\w*", typed):
        raise UserError(f"{key}.alphabet: takes no ranges. Write out every letter.")
    if unknown := sorted(long_letters_in(typed).keys() - language.long_letters.keys()):
        raise UserError(
            f"{key}.alphabet: only a language can have a letter of several characters, such as "
            f"'{unknown[0]}'. Move this line to languages/{language.code or 'xx'}.yaml, and give "
            f"the dictionary `language: {language.code or 'xx'}` (see docs/languages.md)."
        )
    letters = unicodedata.normalize("NFC", typed.replace("İ", "i").lower())
    return "".join(dict.fromkeys(re.sub(r"[\s,]", "", letters)))


def _dictionary_references(settings: Settings) -> Iterator[tuple[str, str]]:
    for stage, section in settings.items():
        if stage in ("dictionaries", "pathvars") or not isinstance(section, dict):
            continue
        if section.get("dictionary") is not None:
            yield f"{stage}.dictionary", section["dictionary"]
        for name in section.get("dictionaries", []):
            yield f"{stage}.dictionaries", name
        for subset, name in section.get("subsets", {}).items():
            yield f"{stage}.subsets.{subset}", name
