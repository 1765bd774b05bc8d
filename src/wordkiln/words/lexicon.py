"""A language's general word list, from Debian's package, installed or not."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.core.tools import debian
from wordkiln.words.dictionary import Source
from wordkiln.words.language import Language
from wordkiln.words.read.entry import Entry
from wordkiln.words.scowl import SYSTEM_ROOT, decode_lines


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
    if not language.lexicon:
        raise UserError(f"There is no general word list of {language.name}.")
    package = language.lexicon["package"]
    words = Path("usr/share/dict", language.lexicon["file"])
    notices = Path("usr/share/doc", package, "copyright")
    root = SYSTEM_ROOT
    if not ((root / words).is_file() and (root / notices).is_file()):
        try:
            root = debian.unpack(package)
        except UserError as error:
            raise UserError(f"The word list of {language.name} is missing. {error}.") from None
    try:
        return Lexicon(package, _text(root / words), _text(root / notices))
    except OSError as error:
        missing = Path(error.filename).relative_to(root)
        raise UserError(f"Debian's {package} has no file /{missing}.") from None


def _text(path: Path) -> str:
    return "\n".join([*decode_lines(path.read_bytes()), ""])


def read_lexicon(path: Path) -> Source:
    """From a copy of its `text`."""
    return lexicon_source(path.read_text(encoding="utf-8").splitlines())


def lexicon_source(lines: list[str]) -> Source:
    entries = [Entry(text, line) for line, text in enumerate(lines, 1) if text]
    return Source("lexicon", entries, is_lexicon=True)
