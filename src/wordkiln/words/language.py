"""A language's letters and how they play, from a data file that a user can add or override."""

import argparse
import re
import unicodedata
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from wordkiln.core.bundle import bundled
from wordkiln.core.errors import UserError, errors_at, suggest
from wordkiln.core.progress import log
from wordkiln.core.yaml_text import read_data_file, read_shipped_yaml
from wordkiln.words.letters import is_letters, lower

USER_FOLDER = Path("languages")
SUFFIXES = (".yaml", ".yml")
MAX_LETTERS = 63  # with a value: the board solver keeps a set of them in one signed 64-bit number
EXAMPLE = "Write lines such as '1: aeio' under 'values:'."
FINAL_SIGMA = {"ς": "σ"}


@dataclass(frozen=True)
class Language:
    """`letters` are those that a player tells apart. `plays_as` maps each other letter to one."""

    code: str
    name: str
    values: dict[str, int] = field(default_factory=dict)
    letters: str = ""
    plays_as: dict[str, str] = field(default_factory=dict)
    board_spellings: dict[str, str] = field(default_factory=dict)
    vowels: str = ""
    capital_nouns: bool = False
    lexicon: dict[str, str] | None = None
    blocklist: tuple[str, ...] = ()
    display: dict[str, str] = field(default_factory=dict)
    """The handheld's few words, as they were typed."""
    page: dict[str, str] = field(default_factory=dict)
    """The words of its play page that the user's file gives."""

    @property
    def base_code(self) -> str:
        return _base_code(self.code)

    @property
    def is_english(self) -> bool:
        return self.base_code == "en"

    @property
    def is_other_than_english(self) -> bool:
        """Words of no stated language are taken for English."""
        return bool(self.code) and not self.is_english

    @cached_property
    def alphabet(self) -> str:
        """Every letter that a word may be spelled with."""
        letters = "".join([*(self.letters or self.values), *self.plays_as])
        return "".join(dict.fromkeys(letters + ("ς" if "σ" in letters else "")))

    def lower(self, text: str) -> str:
        return lower(text, self.alphabet)

    def upper(self, text: str) -> str:
        """Letter for letter, so ß, which has no capital in common use, stays as it is."""
        if "ı" in self.alphabet:
            text = text.replace("i", "İ")
        return "".join(each.upper() if len(each.upper()) == 1 else each for each in text)

    def in_play(self, word: str) -> str:
        """A lower-case word as the letters that reveal it, one for one: cañón as cañon."""
        return word if word.isascii() and self._keeps_ascii else word.translate(self._in_play)

    def on_board(self, word: str) -> str:
        """A lower-case word as the tiles that spell it, which may be more: straße as strasse."""
        return word if word.isascii() and self._keeps_ascii else word.translate(self._on_board)

    @cached_property
    def _in_play(self) -> dict[int, str]:
        return str.maketrans(self.plays_as | FINAL_SIGMA)

    @cached_property
    def _on_board(self) -> dict[int, str]:
        spellings = self.plays_as | self.board_spellings
        tileless = {old: new for old, new in spellings.items() if old not in self.values}
        return str.maketrans(tileless | FINAL_SIGMA)

    @cached_property
    def _keeps_ascii(self) -> bool:
        return not any(map(str.isascii, [*self.plays_as, *self.board_spellings]))


NO_LANGUAGE = Language("", "no language")


def add_language_flag(parser: argparse.ArgumentParser, default: str | None = None) -> None:
    """Give a command `--language`, whose value is for `load_language`."""
    codes = ", ".join(sorted(_files_by_code(bundled("resources/languages"))))
    parser.add_argument(
        "--language",
        default=default,
        metavar="XX",
        help=f"{codes}, or a file of your own in {USER_FOLDER}/ (default: {default or 'none'})",
    )


@cache
def built_in_language(code: str) -> Language:
    return read_language(bundled("resources/languages") / f"{code}.yaml")


def built_in_languages() -> dict[str, Language]:
    codes = _files_by_code(bundled("resources/languages"))
    return {code: built_in_language(code) for code in codes}


def language_file(code: str) -> Path:
    """The user's `languages/CODE.yaml` if there is one, and otherwise the built-in file."""
    files = _files_by_code(bundled("resources/languages")) | _files_by_code(USER_FOLDER)
    if code.lower() not in files:
        raise UserError(
            f"There is no language '{code}'. {suggest(code, files)} "
            f"To add it, write {USER_FOLDER / code}.yaml (see docs/languages.md)."
        )
    chosen, *others = files[code.lower()]
    for other in others:
        log.warning("%s: is not read, since %s is. Keep one of them.", other, chosen)
    return chosen


def load_language(code: str | None) -> Language:
    return read_language(language_file(code)) if code else NO_LANGUAGE


def read_language(path: Path) -> Language:
    """What the file leaves out comes from the built-in language of the same code, if any."""
    code = path.stem.lower()
    built_in = bundled("resources/languages") / f"{_base_code(code)}.yaml"
    inherited = read_shipped_yaml(built_in) if built_in.is_file() else {}
    schema = bundled("resources/schemas/language.yaml")
    given = {} if path == built_in else read_data_file(path, schema)
    if given.keys() & {"values", "unconfirmed"}:
        inherited |= {"values": {}, "unconfirmed": {}}
    display = {"display": inherited.get("display", {}) | _filled_in(given.get("display", {}))}
    with errors_at(path):
        return _language(code, {"name": path.stem} | inherited | given | display)


def _filled_in(texts: dict[str, list[str]]) -> dict[str, str]:
    """As at the top level, a key may be in any case, and one with no text counts as absent."""
    return {key.lower(): text for key, typed in texts.items() if (text := _joined(typed).strip())}


def _base_code(code: str) -> str:
    return re.split("[-_]", code)[0]


def _files_by_code(folder: Path) -> dict[str, list[Path]]:
    files: dict[str, list[Path]] = {}
    for suffix in SUFFIXES:
        for path in sorted(folder.glob(f"*{suffix}")):
            files.setdefault(path.stem.lower(), []).append(path)
    return files


def _language(code: str, sections: dict[str, Any]) -> Language:
    values = _letter_values(sections)
    letters = "".join(dict.fromkeys(_letters("alphabet", sections.get("alphabet", ""))))
    letters = letters or "".join(values)
    if not letters:
        raise UserError(f"has 0 letters. List them after 'alphabet:'. For Ruzzle: {EXAMPLE}")
    plays_as = {
        variant: plain
        for plain, variants in _spellings("same_letter", sections, letters).items()
        for variant in variants
    }
    blocklist = lower(_joined(sections.get("blocklist", "")), letters)
    return Language(
        code,
        sections["name"],
        values,
        "".join(letter for letter in letters if letter not in plays_as | FINAL_SIGMA),
        plays_as,
        _spellings("on_board", sections, letters),
        _letters("vowels", sections.get("vowels", "")),
        sections.get("capital_nouns", False),
        sections.get("lexicon"),
        tuple(re.findall(r"[^\s,*]+\*?", blocklist)),
        sections["display"],
        _filled_in(sections.get("page", {})),
    )


def _joined(typed: str | list[str]) -> str:
    return typed if isinstance(typed, str) else " ".join(typed)


def _letters(key: str, typed: str | list[str]) -> str:
    """In lower case, without the spaces and commas that may part them."""
    characters = re.sub(r"[\s,]", "", unicodedata.normalize("NFKC", _joined(typed)))
    for character in characters:
        if not is_letters(character):
            raise UserError(f"{key}: '{character}' is not a letter. Remove it.")
    casing = "ı" if "İ" in characters else ""  # beside İ, a capital I is the dotless one
    return "".join(lower(character, casing) for character in characters)


def _spellings(section: str, sections: dict[str, Any], letters: str) -> dict[str, str]:
    spellings = {}
    for typed, others in sections.get(section, {}).items():
        letter = _letters(section, typed)
        if len(letter) != 1 or letter not in letters:
            raise UserError(f"{section}: '{typed}' is not a letter of the alphabet. Add it there.")
        spellings[letter] = _letters(f"{section}.{typed}", others)
        if not spellings[letter] or letter in spellings[letter]:
            raise UserError(f"{section}.{typed}: needs other letters after it. Add them.")
    return spellings


def _letter_values(sections: dict[str, Any]) -> dict[str, int]:
    values: dict[str, int] = {}
    for section in ("values", "unconfirmed"):
        for points, items in sections.get(section, {}).items():
            key = f"{section}.{points}"
            for letter in _letters(key, "".join(filter(None, items))):
                if letter in values:
                    raise UserError(f"{key}: '{letter}' has two values. Keep one.")
                values[letter] = int(points)
    if "ς" in values:
        values.setdefault("σ", values.pop("ς"))
    if len(values) > MAX_LETTERS:
        raise UserError(f"has {len(values)} letters, not 1 to {MAX_LETTERS}. {EXAMPLE}")
    return dict(sorted(values.items()))
