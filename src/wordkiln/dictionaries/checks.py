"""What the schema cannot say about dictionaries, and about the settings that name one."""

import re
import unicodedata
from collections.abc import Iterator

from wordkiln.core.errors import UserError, suggest
from wordkiln.core.stage import Settings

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
    if not (dictionary["scowl"] or dictionary["files"]):
        raise UserError(f"{key}: has nothing to take words from. Give it `files` or `scowl`.")
    if dictionary["min_length"] > (dictionary["max_length"] or dictionary["min_length"]):
        raise UserError(
            f"{key}: min_length ({dictionary['min_length']}) is more than "
            f"max_length ({dictionary['max_length']}). Change one of them."
        )
    if re.fullmatch(r"(\w-\w)+\w*", dictionary["alphabet"]):
        raise UserError(f"{key}.alphabet: takes no ranges. Write out every letter.")
    letters = unicodedata.normalize("NFC", dictionary["alphabet"].replace("İ", "i").lower())
    return {**dictionary, "alphabet": "".join(dict.fromkeys(re.sub(r"[\s,]", "", letters)))}


def _dictionary_references(settings: Settings) -> Iterator[tuple[str, str]]:
    for stage, section in settings.items():
        if stage in ("dictionaries", "pathvars") or not isinstance(section, dict):
            continue
        if "dictionary" in section:
            yield f"{stage}.dictionary", section["dictionary"]
        for name in section.get("dictionaries", []):
            yield f"{stage}.dictionaries", name
