"""The dictionary that a one-shot command uses when it is given no word file."""

import hashlib
from pathlib import Path
from typing import Any

from wordkiln.core.cache import cached
from wordkiln.core.errors import UserError
from wordkiln.core.fingerprint import fingerprint
from wordkiln.words.language import NO_LANGUAGE, Language

STANDARD_SCOWL: dict[str, Any] = {"size": 70, "spellings": ["american"], "variants": 0}


def default_dictionary(name: str = "standard", language: Language = NO_LANGUAGE) -> Path:
    """This folder's built dictionary, or else the built-in `standard`, kept in the cache.

    In a language other than English, its lexicon stands in for `standard`.
    """
    if name == "standard" and language.code and not language.is_english:
        return _lexicon_dictionary(language)
    built = Path("results/dictionaries") / f"{name}.parquet"
    if built.is_file():
        return built
    if name != "standard":
        raise UserError(f"{built}: is not built yet. Build it with: wordkiln run {built}")
    return cached(f"dictionaries/standard-{fingerprint(Path(__file__))}", _build) / "words.parquet"


def _build(folder: Path) -> None:
    # Imported here, since a command that finds its dictionary built should start quickly.
    from wordkiln.words.dictionary import Filter, build_dictionary
    from wordkiln.words.scowl.lists import scowl_sources
    from wordkiln.words.scowl.source import find_scowl

    entries = folder / "entries.parquet"
    find_scowl().write(entries)
    sources = scowl_sources(entries, **STANDARD_SCOWL)
    build_dictionary("standard", sources, Filter()).write(folder / "words.parquet")
    entries.unlink()


def _lexicon_dictionary(language: Language) -> Path:
    def build(folder: Path) -> None:
        from wordkiln.words.dictionary import Filter, build_dictionary
        from wordkiln.words.lexicon import find_lexicon

        rules = Filter(language.alphabet, blocklist=False)
        sources = [find_lexicon(language)]
        build_dictionary(language.name, sources, rules).write(folder / "words.parquet")

    if not language.lexicon:
        raise UserError(f"There is no general word list of {language.name}. Give --words FILE.")
    version = hashlib.sha256(f"{fingerprint(Path(__file__))}{language}".encode()).hexdigest()[:16]
    return cached(f"dictionaries/{language.code}-{version}", build) / "words.parquet"
