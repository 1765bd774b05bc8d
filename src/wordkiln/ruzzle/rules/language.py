"""A language's letters and their values, from a data file that a user can add or override."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

import yaml

from wordkiln.core.bundle import bundled
from wordkiln.core.errors import UserError, suggest
from wordkiln.core.text import read_text

USER_FOLDER = Path("languages")
MAX_FILE_BYTES = 20_000
MAX_LETTERS = 63  # the solver keeps a set of letters in one signed 64-bit number
MAX_VALUE = 1000
KEYS = ("name", "values", "unconfirmed")
EXAMPLE = "Write lines such as '1: aeio' under 'values:'."


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    values: dict[str, int]

    @property
    def is_english(self) -> bool:
        return re.split("[-_]", self.code)[0] == "en"

    def dictionary_recipe(self) -> str:
        """The settings that give this language a dictionary of its own."""
        return (
            f"  dictionaries:\n"
            f"    words-{self.code}:\n"
            f"      files: [my-words.txt]\n"
            f"      alphabet: {''.join(self.values)}\n"
            f"      blocklist: false\n"
            f"  ruzzle: {{language: '{self.code}', dictionary: words-{self.code}}}"
        )


def language_file(code: str) -> Path:
    """The user's `languages/CODE.yaml` if there is one, and otherwise the built-in file."""
    folders = (bundled("resources/languages"), USER_FOLDER)
    files = {path.stem.lower(): path for folder in folders for path in folder.glob("*.yaml")}
    if code.lower() not in files:
        raise UserError(
            f"Ruzzle has no language '{code}'. {suggest(code, files)} "
            f"To add it, put its letter values in {USER_FOLDER / code}.yaml (see docs/ruzzle.md)."
        )
    return files[code.lower()]


def load_language(code: str) -> Language:
    return read_language(language_file(code))


def read_language(path: Path) -> Language:
    sections = _sections(path)
    values: dict[str, int] = {}
    for key in ("values", "unconfirmed"):
        for value, letters in _entries(path, sections[key]) if key in sections else ():
            for letter, points in _letter_values(path, value, letters):
                if letter in values:
                    raise _error(path, letters, f"'{letter}' has two values. Keep one.")
                values[letter] = points
    if not 0 < len(values) <= MAX_LETTERS:
        raise UserError(f"{path}: has {len(values)} letters, not 1 to {MAX_LETTERS}. {EXAMPLE}")
    name = _text(path, sections["name"]) if "name" in sections else ""
    return Language(path.stem.lower(), name or path.stem, dict(sorted(values.items())))


def _sections(path: Path) -> dict[str, yaml.Node]:
    # Nodes, not values: they know their line, and leave letters such as `no` as text.
    try:
        root = yaml.compose(read_text(path, MAX_FILE_BYTES).expandtabs(2), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        where = f"{path}, line {mark.line + 1}" if mark else path
        raise UserError(f"{where}: is not valid YAML. {EXAMPLE}") from None
    sections: dict[str, yaml.Node] = {}
    for key, node in _entries(path, root) if root else ():
        name = _text(path, key).lower()
        if name not in KEYS:
            raise _error(path, key, f"'{name}' is not a key. {suggest(name, KEYS)}")
        if name in sections:
            raise _error(path, key, f"'{name}' comes twice. Join the two.")
        sections[name] = node
    return sections


def _letter_values(path: Path, value: yaml.Node, letters: yaml.Node) -> list[tuple[str, int]]:
    points = _text(path, value)
    if not re.fullmatch("[0-9]{1,4}", points) or int(points) > MAX_VALUE:
        raise _error(path, value, f"'{points}' is not a value from 0 to {MAX_VALUE}. {EXAMPLE}")
    items = letters.value if isinstance(letters, yaml.SequenceNode) else [letters]
    typed = unicodedata.normalize("NFKC", "".join(_text(path, item) for item in items))
    text = re.sub(r"[\s,]", "", typed)
    if strays := [character for character in text if not character.isalpha()]:
        raise _error(path, letters, f"'{strays[0]}' is not a letter. Remove it.")
    return [(letter.lower()[0], int(points)) for letter in text]


def _entries(path: Path, node: yaml.Node) -> list[tuple[yaml.Node, yaml.Node]]:
    if not isinstance(node, yaml.MappingNode) and node.value:
        raise _error(path, node, f"keys and values were expected. {EXAMPLE}")
    return list(node.value)


def _text(path: Path, node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise _error(path, node, f"plain text was expected. {EXAMPLE}")
    return str(node.value)


def _error(path: Path, node: yaml.Node, message: str) -> UserError:
    return UserError(f"{path}, line {node.start_mark.line + 1}: {message}")
