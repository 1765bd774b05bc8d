"""A language's general word list, from Debian's package, installed or not."""

from pathlib import Path

from wordkiln.core.tools import debian
from wordkiln.words.dictionary import Source
from wordkiln.words.language import Language
from wordkiln.words.read.entry import Entry
from wordkiln.words.scowl.source import SYSTEM_ROOT, decode_lines


def find_lexicon(language: Language) -> Source:
    assert language.lexicon
    package, file = language.lexicon["package"], Path("usr/share/dict", language.lexicon["file"])
    root = SYSTEM_ROOT if (SYSTEM_ROOT / file).is_file() else debian.unpack(package)
    lines = decode_lines((root / file).read_bytes())
    return Source(package, [Entry(text, line) for line, text in enumerate(lines, 1) if text])
