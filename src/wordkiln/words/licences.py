"""Which licences apply to a dictionary's words: notices.txt says, and generated code repeats."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from wordkiln.core.bundle import bundled
from wordkiln.words.language import Language
from wordkiln.words.usage import has_lemmas, has_zipfs

SEPARATOR = f"\n{'=' * 79}\n\n"
# What it matches goes into comments in C and JavaScript, so it takes no * and no /.
STATEMENT = re.compile(r"^Words from ([\w .'-]+), licence: ([\w .,+()-]+)\.$", re.M | re.ASCII)
UNSTATED = "as in its notices"
UNSTATED_GPL = f"{UNSTATED}, which name the GNU General Public License"
GPL_MEANS = (
    "This list is under the GPL, the GNU General Public License. If you publish its words, in any "
    "form, you must offer them as source on the same terms, and that may extend to a program that "
    "holds them."
)


class Licence(NamedTuple):
    source: str
    terms: str
    """In SPDX's names, with `or` between those that a publisher may choose from."""

    def __str__(self) -> str:
        return f"Words from {self.source}, licence: {self.terms}."

    @property
    def is_gpl(self) -> bool:
        """Whether it leaves no other choice."""
        choices = re.split(r" or (?!later)", self.terms, flags=re.IGNORECASE)
        return all(re.search(r"\bA?GPL", choice, re.IGNORECASE) for choice in choices)


def package_licence(part: Mapping[str, str], copyright_text: str = "") -> Licence:
    """That of a part of a lexicon. A user's language file may not state it."""
    names_gpl = re.search(r"\bGPL|(?<!Lesser )General\s+Public\s+Licen", copyright_text)
    terms = part.get("licence") or (UNSTATED_GPL if names_gpl else UNSTATED)
    return Licence(f"Debian's {part['package']}", terms)


def statement(licences: Sequence[Licence]) -> str:
    plainly = [GPL_MEANS] if any(licence.is_gpl for licence in licences) else []
    return "\n".join([*map(str, licences), *plainly])


def notices(language: Language, of_word_lists: list[str]) -> str:
    """The text to pass on with a dictionary. `of_word_lists` are SCOWL's and the lexicon's."""
    files = []
    if has_zipfs(language):
        files.append(bundled("resources/wordfreq-notices.txt"))
    if has_lemmas(language):
        files.append(bundled("resources/simplemma-notices.txt"))
    of_words = of_word_lists or ["This dictionary holds only the words of its files.\n"]
    return SEPARATOR.join([*of_words, *(file.read_text(encoding="utf-8") for file in files)])


def joined(notice_files: Iterable[Path]) -> str:
    """Their texts, with each source's only once."""
    texts = (file.read_text(encoding="utf-8") for file in notice_files)
    return SEPARATOR.join(dict.fromkeys(part for text in texts for part in text.split(SEPARATOR)))


def stated_in(notice_files: Iterable[Path]) -> str:
    """What they say of their words' licences, without the full texts."""
    texts = (file.read_text(encoding="utf-8", errors="replace") for file in notice_files)
    found = (Licence(*match) for text in texts for match in STATEMENT.findall(text))
    return statement(list(dict.fromkeys(found)))


def notices_beside(word_file: Path) -> Path | None:
    """NAME/notices.txt, if the file is a dictionary's NAME.txt or NAME.parquet."""
    table = word_file.with_suffix(".parquet")
    beside = word_file.with_suffix("") / "notices.txt"
    is_built = word_file.suffix in (".txt", ".parquet") and table.is_file() and beside.is_file()
    return beside if is_built else None


def if_from_lexicon(language: Language) -> str:
    """For a plain list, which may have been saved from `wordkiln words`."""
    licences = [package_licence(part) for part in language.lexicon_parts]
    condition = f"If the words came from wordkiln's lexicon of {language.name}, this applies:"
    return f"{condition}\n{statement(licences)}" if licences else ""
