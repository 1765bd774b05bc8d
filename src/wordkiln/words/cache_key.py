"""What names a dictionary in the cache, so that it is built again only when it may differ."""

import hashlib
from pathlib import Path

from wordkiln.core.bundle import PACKAGE, bundled
from wordkiln.core.fingerprint import dependencies
from wordkiln.words.language import Language

# The rest of `core` fetches, checks and reports, and decides no word.
DECISIVE_CORE = ("tables.py", "text.py")


def cache_key(builder: Path, language: Language) -> str:
    """A hash of the language, and of the code and data that `builder` reaches for it."""
    codes = {path.stem for path in bundled("resources/languages").iterdir()}
    others = codes - {language.base_code}

    def bears_on_words(path: Path) -> bool:
        if path.is_relative_to(PACKAGE / "core"):
            return path.name in DECISIVE_CORE
        return path.parent.name != "languages" and path.stem.partition("-")[0] not in others

    files = filter(bears_on_words, dependencies(builder))
    digests = sorted(hashlib.sha256(path.read_bytes()).hexdigest() for path in files)
    return hashlib.sha256(f"{digests}{language}".encode()).hexdigest()[:16]
