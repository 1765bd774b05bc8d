"""A language's letters and how they play, from a data file that a user can add or override."""

import argparse
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from wordkiln.core.bundle import bundled
from wordkiln.core.errors import UserError, errors_at, suggest
from wordkiln.core.progress import log
from wordkiln.core.yaml_text import read_data_file, read_shipped_yaml
from wordkiln.words.letters import (
    FINAL_FORMS,
    MARKS,
    RAISED_DOT,
    is_letters,
    lower,
    with_final_forms,
)

USER_FOLDER = Path("languages")
SUFFIXES = (".yaml", ".yml")
MAX_LETTERS = 63  # with a value: the board solver keeps a set of them in one signed 64-bit number
EXAMPLE = "Write lines such as '1: aeio' under 'values:'."
LONGEST_LETTER = 3  # in characters, as Hungarian dzs is
FIRST_STAND_IN = 0xE000  # Unicode's private characters, which no word has
UNPLAYED = str.maketrans("", "", MARKS + "\u200c\u200d")


@dataclass(frozen=True)
class Language:
    """`letters` are those that a player tells apart. `plays_as` maps each other letter to one.

    In play every letter is one character, so that no game need know of `long_letters`, such as
    Welsh ll. Each of those has a private character to stand in for it, which `written` spells out.
    """

    code: str
    name: str
    values: dict[str, int] = field(default_factory=dict)
    letters: str = ""
    plays_as: dict[str, str] = field(default_factory=dict)
    board_spellings: dict[str, str] = field(default_factory=dict)
    marks: str = ""
    """What its words may have besides letters: Catalan's raised dot."""
    vowels: str = ""
    capital_nouns: bool = False
    lexicon: dict[str, Any] | None = None
    long_letters: dict[str, str] = field(default_factory=dict)
    """Each letter of several characters, with its stand-in."""
    encodings: tuple[str, ...] = ()
    """Those that its text may be in, besides Unicode's."""
    blocklist: tuple[str, ...] = ()
    blocklist_children: tuple[str, ...] = ()
    """The two blocklists that the user's file gives."""
    display: dict[str, str] = field(default_factory=dict)
    """The handheld's few words, as they were typed."""
    page: dict[str, str] = field(default_factory=dict)
    """The words of its play page that the user's file gives."""

    @cached_property
    def base_code(self) -> str:
        return _base_code(self.code)

    @cached_property
    def is_english(self) -> bool:
        return self.base_code == "en"

    @property
    def is_other_than_english(self) -> bool:
        """Words of no stated language are taken for English."""
        return bool(self.code) and not self.is_english

    @property
    def lexicon_parts(self) -> list[dict[str, Any]]:
        """The lists that its lexicon joins."""
        return [part for part in (self.lexicon, (self.lexicon or {}).get("plus")) if part]

    @cached_property
    def alphabet(self) -> str:
        """Every letter that a word may be spelled with."""
        letters = "".join([*(self.letters or self.values), *self.plays_as, self.marks])
        return with_final_forms(self.written(letters))

    def lower(self, text: str) -> str:
        return lower(text, self.alphabet)

    def upper(self, text: str) -> str:
        """Letter for letter, so ß, which has no capital in common use, stays as it is."""
        text = self.written(text)
        if "ı" in self.alphabet:
            text = text.replace("i", "İ")
        return "".join(each.upper() if len(each.upper()) == 1 else each for each in text)

    def in_play(self, word: str) -> str:
        """A lower-case word as the letters that reveal it, with its marks: cañón as cañon."""
        if word.isascii() and self._keeps_ascii:
            return word
        return _with_stand_ins(word.translate(self._in_play), self.long_letters)

    def letters_of(self, word: str) -> str:
        """As `in_play`, without the marks: what counts in a length or an anagram."""
        played = self.in_play(word)
        return played if played.isalpha() else played.translate(UNPLAYED)

    def letters_as_written(self, word: str) -> str:
        """As `letters_of`, but with its accents and final forms."""
        return _with_stand_ins(word, self.long_letters).translate(UNPLAYED)

    def length(self, word: str) -> int:
        is_plain = word.isalpha() and not self.long_letters
        return len(word if is_plain else self.letters_of(word))

    def on_board(self, word: str) -> str:
        """A lower-case word as the tiles that spell it, which may be more: straße as strasse."""
        if word.isascii() and self._keeps_ascii:
            return word
        with_tiles = self.values or self.letters
        long_tiles = {long: one for long, one in self.long_letters.items() if one in with_tiles}
        return _with_stand_ins(word.translate(self._on_board), long_tiles).replace(RAISED_DOT, "")

    def written(self, played: str) -> str:
        """Letters in play or on a board as people write them. No stand-in may reach a user."""
        for long_letter, stand_in in self.long_letters.items():
            played = played.replace(stand_in, long_letter)
        return played

    @cached_property
    def _in_play(self) -> dict[int, str]:
        return str.maketrans(self.plays_as | FINAL_FORMS)

    @cached_property
    def _on_board(self) -> dict[int, str]:
        spellings = self.plays_as | self.board_spellings
        tileless = {old: new for old, new in spellings.items() if old not in self.values}
        return str.maketrans(tileless | FINAL_FORMS)

    @cached_property
    def _keeps_ascii(self) -> bool:
        changed = [*self.plays_as, *self.board_spellings, *self.long_letters]
        return not any(map(str.isascii, changed))


def _with_stand_ins(text: str, long_letters: dict[str, str]) -> str:
    """From the left, and the longest letter that fits."""
    if not long_letters:
        return text
    pattern = "|".join(sorted(long_letters, key=len, reverse=True))
    return re.sub(pattern, lambda found: long_letters[found[0]], text)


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


def language_in(files: Iterable[Path]) -> Language:
    """That of a job's input `language`, which has one file or none."""
    file = next(iter(files), None)
    return read_language(file) if file else NO_LANGUAGE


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
    alphabet = sections.get("alphabet", "")
    long_letters = long_letters_in(alphabet)
    values = _letter_values(sections, long_letters)
    letters = "".join(dict.fromkeys(_letters("alphabet", alphabet, long_letters)))
    letters = letters or "".join(values)
    if not letters:
        raise UserError(f"has 0 letters. List them after 'alphabet:'. For Ruzzle: {EXAMPLE}")
    plays_as = {
        variant: plain
        for plain, variants in _spellings("same_letter", sections, letters).items()
        for variant in variants
    }
    return Language(
        code=code,
        name=sections["name"],
        values=values,
        letters="".join(each for each in letters if each not in {*plays_as, *FINAL_FORMS, *MARKS}),
        plays_as=plays_as,
        board_spellings=_spellings("on_board", sections, letters),
        marks=RAISED_DOT if RAISED_DOT in letters else "",
        vowels=_letters("vowels", sections.get("vowels", "")),
        capital_nouns=sections.get("capital_nouns", False),
        lexicon=sections.get("lexicon"),
        long_letters=long_letters,
        encodings=_encodings(sections.get("encodings", "")),
        blocklist=_blocklist(sections.get("blocklist", ""), letters),
        blocklist_children=_blocklist(sections.get("blocklist_children", ""), letters),
        display=sections["display"],
        page=_filled_in(sections.get("page", {})),
    )


def _blocklist(typed: str | list[str], letters: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\s,*]+\*?", lower(_joined(typed), letters)))


def _encodings(typed: str | list[str]) -> tuple[str, ...]:
    for name in (names := _groups(typed)):
        try:
            b"a".decode(name, "ignore")
        except LookupError:
            raise UserError(f"encodings: '{name}' is unknown. Give one such as cp1250.") from None
    return tuple(names)


def _joined(typed: str | list[str]) -> str:
    return typed if isinstance(typed, str) else " ".join(typed)


def _groups(typed: str | list[str]) -> list[str]:
    return re.findall(r"[^\s,]+", unicodedata.normalize("NFKC", _joined(typed)))


def _lower_groups(typed: str | list[str]) -> list[str]:
    casing = "ı" if "İ" in "".join(_groups(typed)) else ""  # beside İ, a capital I is dotless
    return ["".join(lower(character, casing) for character in group) for group in _groups(typed)]


def long_letters_in(alphabet: str | list[str]) -> dict[str, str]:
    """Those of `[a, b, c, ch]`. In `abc def` and in `[a, b, äöü]`, a group only saves typing."""
    groups = _lower_groups(alphabet)
    singles = {group for group in groups if len(group) == 1}
    if 2 * len(singles) <= len(set(groups)):
        return {}
    found = {x for x in groups if 1 < len(x) <= LONGEST_LETTER and not singles.isdisjoint(x)}
    return {letter: chr(code) for code, letter in enumerate(sorted(found), FIRST_STAND_IN)}


def _letters(key: str, typed: str | list[str], long_letters: dict[str, str] | None = None) -> str:
    """In lower case, without the spaces and commas that may part them."""
    groups = _lower_groups(typed)
    for character in "".join(groups):
        if not (is_letters(character) or (key == "alphabet" and character == RAISED_DOT)):
            raise UserError(f"{key}: '{character}' is not a letter. Remove it.")
    return "".join((long_letters or {}).get(group, group) for group in groups)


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


def _letter_values(sections: dict[str, Any], long_letters: dict[str, str]) -> dict[str, int]:
    values: dict[str, int] = {}
    for section in ("values", "unconfirmed"):
        for points, items in sections.get(section, {}).items():
            key = f"{section}.{points}"
            for letter in _letters(key, list(filter(None, items)), long_letters):
                if letter in values:
                    shown = next((x for x in long_letters if long_letters[x] == letter), letter)
                    raise UserError(f"{key}: '{shown}' has two values. Keep one.")
                values[letter] = int(points)
    for final in FINAL_FORMS.keys() & values.keys():
        values.setdefault(FINAL_FORMS[final], values.pop(final))
    if len(values) > MAX_LETTERS:
        raise UserError(f"has {len(values)} letters, not 1 to {MAX_LETTERS}. {EXAMPLE}")
    return dict(sorted(values.items()))
