"""A language's general word list, from Debian's packages, installed or not."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, islice
from pathlib import Path
from typing import Any

from wordkiln.core.errors import UserError
from wordkiln.core.tools import debian
from wordkiln.words.dictionary import Source
from wordkiln.words.language import Language
from wordkiln.words.licences import SEPARATOR, package_licence, statement
from wordkiln.words.read.entry import Entry
from wordkiln.words.read.hunspell import word_forms
from wordkiln.words.scowl import SYSTEM_ROOT, decode_lines
from wordkiln.words.usage import zipfs

BATCH = 200_000  # of forms to rate at once, since Polish has over four million

Part = dict[str, Any]
"""A language file's `lexicon`, or the `plus` within it."""
Form = tuple[str, bool]
"""A word, and whether it is known to be a stem."""


@dataclass(frozen=True)
class Lexicon:
    package: str
    text: str
    notices: str

    def record(self) -> dict[str, str]:
        """Where the list came from, and a hash of its text, which varies with Debian's release."""
        digest = hashlib.sha256(self.text.encode()).hexdigest()
        return {"source": f"Debian's {self.package}", "sha256": digest}


def find_lexicon(language: Language) -> Lexicon:
    if not (parts := language.lexicon_parts):
        raise UserError(f"There is no general word list of {language.name}.")
    found = [(part, _root(part, language)) for part in parts]
    entries, *more = (_entries(part, root, language) for part, root in found)
    for added in more:
        # Some lists write names in lower case, and the first list tells which those are.
        known = set(map(language.lower, entries))
        entries += [entry for entry in added if language.lower(entry) not in known]
    return Lexicon(
        " and ".join(part["package"] for part in parts),
        "\n".join([*entries, ""]),
        SEPARATOR.join(_notices(part, root) for part, root in found),
    )


def _files(part: Part) -> list[Path]:
    """The package's copyright file, and then those of its words."""
    copyright_file = Path("usr/share/doc", part["package"], "copyright")
    if "file" in part:
        return [copyright_file, Path("usr/share/dict", part["file"])]
    names = (f"{part['hunspell']}.{suffix}" for suffix in ("dic", "aff"))
    return [copyright_file, *(Path("usr/share/hunspell", name) for name in names)]


def _root(part: Part, language: Language) -> Path:
    """The folder that stands for `/` in the package's paths."""
    files = _files(part)
    if all((SYSTEM_ROOT / file).is_file() for file in files):
        return SYSTEM_ROOT
    try:
        root = debian.unpack(part["package"])
    except UserError as error:
        raise UserError(f"The word list of {language.name} is missing. {error}.") from None
    for file in reversed(files):
        if not (root / file).is_file():
            raise UserError(f"Debian's {part['package']} has no file /{file}.")
    return root


def _entries(part: Part, root: Path, language: Language) -> list[str]:
    """With their capitals, by which a name is told."""
    words, *affixes = (root / file for file in _files(part)[1:])
    forms = _hunspell_forms(words, *affixes) if affixes else _listed_forms(words)
    longest = part.get("longest_rare")
    entries = list(_bounded(forms, longest, language)) if longest else [form for form, _ in forms]
    if affixes:
        entries = sorted(set(entries))
    return entries + list(_respelled(entries, part.get("also_written", {})))


def _listed_forms(path: Path) -> Iterator[Form]:
    return ((line, False) for line in decode_lines(path.read_bytes()))


def _hunspell_forms(words: Path, affixes: Path) -> Iterator[Form]:
    """The first form of a stem is the stem itself, if that is a word."""
    entries = word_forms(words, affixes, letters_only=True)
    for _, forms in groupby(entries, key=lambda entry: entry.line):
        yield from ((form.text, place == 0) for place, form in enumerate(forms))


def _bounded(forms: Iterator[Form], longest_rare: int, language: Language) -> Iterator[str]:
    """Without the longer inflected forms that are too rare for wordfreq to list."""
    while batch := list(islice(forms, BATCH)):
        longer = [form for form, is_stem in batch if not is_stem and len(form) > longest_rare]
        rated = zipfs(list(map(language.lower, longer)), language) or [0] * len(longer)
        rare = {form for form, zipf in zip(longer, rated, strict=True) if not zipf}
        yield from (form for form, is_stem in batch if is_stem or form not in rare)


def _respelled(entries: list[str], spellings: dict[str, str]) -> Iterator[str]:
    for letter, spelling in spellings.items():
        yield from (entry.replace(letter, spelling) for entry in entries if letter in entry)


def _notices(part: Part, root: Path) -> str:
    text = "\n".join([*decode_lines((root / _files(part)[0]).read_bytes()), ""])
    text = _about_dictionary(text, part["hunspell"]) if "hunspell" in part else text
    return f"{statement([package_licence(part, text)])}\n\n{text}"


def _about_dictionary(copyright_text: str, name: str) -> str:
    """LibreOffice's dictionaries share one copyright file, with other languages' licences in it."""
    heading, *paragraphs = re.split(r"\n\n+", copyright_text.strip())
    folders = "|".join(map(re.escape, (name, name.partition("_")[0])))
    own = [each for each in paragraphs if re.match(rf"Files: dictionaries/({folders})/\*", each)]
    if not own:
        return copyright_text
    named = " ".join(re.findall(r"^License: (.*)", "\n".join(own), re.MULTILINE)).split()
    texts = [
        each for each in paragraphs if each.startswith("License: ") and each.split()[1] in named
    ]
    return "\n\n".join([heading, *own, *texts]) + "\n"


def read_lexicon(path: Path) -> Source:
    """From a copy of its `text`."""
    return lexicon_source(path.read_text(encoding="utf-8").splitlines())


def lexicon_source(lines: list[str]) -> Source:
    entries = [Entry(text, line) for line, text in enumerate(lines, 1) if text]
    return Source("lexicon", entries, is_lexicon=True)
