"""A language's general word list, from Debian's package, installed or not."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.core.tools import debian
from wordkiln.words.dictionary import Source
from wordkiln.words.errors import LexiconMissingError
from wordkiln.words.language import Language
from wordkiln.words.read.entry import Entry
from wordkiln.words.scowl import SYSTEM_ROOT, decode_lines


@dataclass(frozen=True)
class Lexicon:
    package: str
    lines: list[str]
    notices: str

    @property
    def text(self) -> str:
        return "\n".join([*self.lines, ""])

    def record(self) -> dict[str, str]:
        """Where the list came from, and a hash of its text, which varies with Debian's release."""
        digest = hashlib.sha256(self.text.encode()).hexdigest()
        return {"source": f"Debian's {self.package}", "sha256": digest}


def find_lexicon(language: Language) -> Lexicon:
    if not language.lexicon:
        raise LexiconMissingError(f"There is no general word list of {language.name}.")
    package = language.lexicon["package"]
    words = Path("usr/share/dict", language.lexicon["file"])
    notices = Path("usr/share/doc", package, "copyright")
    root = SYSTEM_ROOT
    if not ((root / words).is_file() and (root / notices).is_file()):
        try:
            root = debian.unpack(package)
        except UserError as error:
            raise LexiconMissingError(
                f"The word list of {language.name} is missing. {error}."
            ) from None
    try:
        lines, notice_lines = (
            decode_lines((root / file).read_bytes()) for file in (words, notices)
        )
    except OSError as error:
        missing = Path(error.filename).relative_to(root)
        raise LexiconMissingError(f"Debian's {package} has no file /{missing}.") from None
    return Lexicon(package, lines, "\n".join([*notice_lines, ""]))


def read_lexicon(path: Path) -> Source:
    """From a copy of its `text`."""
    return lexicon_source(path.read_text(encoding="utf-8").splitlines())


def lexicon_source(lines: list[str]) -> Source:
    entries = [Entry(text, line) for line, text in enumerate(lines, 1) if text]
    return Source("lexicon", entries, is_lexicon=True)
