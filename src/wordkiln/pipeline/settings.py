"""Layer a user's settings over the defaults, and check them."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from wordkiln.core.errors import UserError, suggest
from wordkiln.pipeline.config_file import read_config
from wordkiln.pipeline.schema import conform, load_schema

Settings = dict[str, Any]

STAGES = ("compression", "hangman", "pacman", "ruzzle", "firmware")
DICTIONARY_NAME = re.compile(r"\w[\w -]{0,63}(?<! )")


def merge(base: Any, override: Any) -> Any:
    """Mappings merge key by key; anything else, a list too, is replaced."""
    if not (isinstance(base, Mapping) and isinstance(override, Mapping)):
        return override
    return {**base, **{key: merge(base.get(key), value) for key, value in override.items()}}


def with_folder_config(overrides: Settings) -> Settings:
    """`./config.yaml`, if there is one, under what `--configfile` and `--config` gave."""
    path = Path("config.yaml")
    layered: Settings = merge(read_config(path) if path.exists() else {}, overrides)
    return layered


def load_settings(given: Mapping[str, Any]) -> Settings:
    """Every key, with its default where the user gave none. Raises UserError at the first fault."""
    schema = load_schema()
    built_in = {"dictionaries": schema["properties"]["dictionaries"]["default"]}
    if given.get("dictionaries") is None:  # a heading with all its lines commented out
        given = {**given, "dictionaries": {}}
    settings: Settings = conform(merge(built_in, given), schema)
    for name, dictionary in defined_dictionaries(settings).items():
        settings["dictionaries"][name] = _checked_dictionary(name, dictionary)
    for key, name in _dictionary_references(settings):
        if name not in (defined := defined_dictionaries(settings)):
            hint = suggest(name, defined)
            raise UserError(f"{key}: no dictionary is named '{name}'. {hint}")
    for name, folder in settings.get("pathvars", {}).items():
        settings["pathvars"][name] = Path(folder).expanduser().as_posix()  # with no stray slash
    return settings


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
    for stage in STAGES:
        section = settings[stage] or {}
        if "dictionary" in section:
            yield f"{stage}.dictionary", section["dictionary"]
        for name in section.get("dictionaries", []):
            yield f"{stage}.dictionaries", name
