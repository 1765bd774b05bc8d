"""A language's letters and their values, from a data file that a user can add or override."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wordkiln.core.bundle import bundled
from wordkiln.core.errors import UserError, suggest
from wordkiln.core.progress import log
from wordkiln.core.schema import conform
from wordkiln.core.text import read_text
from wordkiln.core.yaml_text import parse_yaml, read_shipped_yaml

USER_FOLDER = Path("languages")
SUFFIXES = (".yaml", ".yml")
MAX_FILE_BYTES = 20_000
MAX_LETTERS = 63  # the solver keeps a set of letters in one signed 64-bit number
EXAMPLE = "Write lines such as '1: aeio' under 'values:'."


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    values: dict[str, int]

    @property
    def is_english(self) -> bool:
        return re.split("[-_]", self.code)[0] == "en"


def language_file(code: str) -> Path:
    """The user's `languages/CODE.yaml` if there is one, and otherwise the built-in file."""
    files = _files_by_code(bundled("resources/languages")) | _files_by_code(USER_FOLDER)
    if code.lower() not in files:
        raise UserError(
            f"Ruzzle has no language '{code}'. {suggest(code, files)} "
            f"To add it, put its letter values in {USER_FOLDER / code}.yaml (see docs/ruzzle.md)."
        )
    chosen, *others = files[code.lower()]
    for other in others:
        log.warning("%s: is not read, since %s is. Keep one of them.", other, chosen)
    return chosen


def load_language(code: str) -> Language:
    return read_language(language_file(code))


def read_language(path: Path) -> Language:
    text = read_text(path, MAX_FILE_BYTES).expandtabs(2)
    document = parse_yaml(text, path, may_repeat=str.isdigit)
    try:
        sections = _checked_sections(document)
        values = _letter_values(sections)
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
    return Language(path.stem.lower(), sections.get("name", path.stem), values)


def _files_by_code(folder: Path) -> dict[str, list[Path]]:
    files: dict[str, list[Path]] = {}
    for suffix in SUFFIXES:
        for path in sorted(folder.glob(f"*{suffix}")):
            files.setdefault(path.stem.lower(), []).append(path)
    return files


def _checked_sections(document: dict[str, Any]) -> Any:
    """A key may be in any case, and one with nothing under it counts as absent."""
    sections = {str(key).lower(): value for key, value in document.items()}
    if len(sections) < len(document):
        raise UserError("a key is given twice, in different cases. Join the two.")
    schema = read_shipped_yaml(bundled("resources/schemas/language.yaml"))
    given = {key: item for key, item in sections.items() if item or key not in schema["properties"]}
    return conform(given, schema)


def _letter_values(sections: dict[str, Any]) -> dict[str, int]:
    values: dict[str, int] = {}
    for section in ("values", "unconfirmed"):
        for points, items in sections[section].items():
            typed = unicodedata.normalize("NFKC", "".join(filter(None, items)))
            for character in re.sub(r"[\s,]", "", typed):
                letter, key = character.lower()[0], f"{section}.{points}"
                if not character.isalpha():
                    raise UserError(f"{key}: '{character}' is not a letter. Remove it.")
                if letter in values:
                    raise UserError(f"{key}: '{letter}' has two values. Keep one.")
                values[letter] = int(points)
    if not 0 < len(values) <= MAX_LETTERS:
        raise UserError(f"has {len(values)} letters, not 1 to {MAX_LETTERS}. {EXAMPLE}")
    return dict(sorted(values.items()))
