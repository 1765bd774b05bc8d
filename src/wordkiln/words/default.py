"""The dictionary that a one-shot command uses when it is given no word file."""

import hashlib
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordkiln.core.cache import cached
from wordkiln.core.errors import UserError
from wordkiln.core.fingerprint import fingerprint
from wordkiln.core.progress import log
from wordkiln.words.errors import LexiconMissingError
from wordkiln.words.language import NO_LANGUAGE, Language, built_in_languages

if TYPE_CHECKING:
    from wordkiln.words.dictionary import Dictionary

STANDARD_SCOWL: dict[str, Any] = {"size": 70, "spellings": ["american"], "variants": 0}


def default_dictionary(name: str = "standard", language: Language = NO_LANGUAGE) -> Path:
    """This folder's built dictionary, or else the built-in `standard`, kept in the cache.

    In a language other than English, its lexicon stands in for `standard`.
    """
    if name == "standard" and language.code and not language.is_english:
        return _cached_lexicon(language)
    built = Path("results/dictionaries") / f"{name}.parquet"
    if built.is_file():
        return built
    if name != "standard":
        raise UserError(f"{built}: is not built yet. Build it with: wordkiln run {built}")
    return cached(f"dictionaries/standard-{fingerprint(Path(__file__))}", _build) / "words.parquet"


def _cached_lexicon(language: Language) -> Path:
    version = hashlib.sha256(f"{fingerprint(Path(__file__))}{language}".encode()).hexdigest()[:16]
    try:
        folder = cached(
            f"dictionaries/{language.code}-{version}", lambda draft: _build_lexicon(language, draft)
        )
    except LexiconMissingError as error:
        raise UserError(f"{error} Give a list of your own with --words FILE.") from None
    return folder / "words.parquet"


def _build(folder: Path) -> None:
    # Imported here, since a command that finds its dictionary built should start quickly.
    from wordkiln.words.dictionary import build_dictionary
    from wordkiln.words.filter import Filter
    from wordkiln.words.scowl.lists import scowl_sources
    from wordkiln.words.scowl.source import find_scowl

    entries = folder / "entries.parquet"
    find_scowl().write(entries)
    sources = scowl_sources(entries, **STANDARD_SCOWL)
    rules = Filter(accents="fold_scowl", language=built_in_languages()["en"])
    _save(build_dictionary("standard", sources, rules), folder)
    entries.unlink()


def _build_lexicon(language: Language, folder: Path) -> None:
    from wordkiln.words.dictionary import build_dictionary
    from wordkiln.words.filter import Filter
    from wordkiln.words.lexicon import find_lexicon, lexicon_source
    from wordkiln.words.notices import gaps

    lexicon = find_lexicon(language)
    log.info("Making a dictionary of %s from Debian's %s, once", language.name, lexicon.package)
    rules = Filter(language.alphabet, accents="fold", language=language)
    _save(build_dictionary(language.name, [lexicon_source(lexicon.lines)], rules), folder)
    for gap in gaps(rules):
        log.warning("%s", gap)


def _save(dictionary: "Dictionary", folder: Path) -> None:
    """Laid out as among the results, where a question about a missing word looks."""
    dictionary.write(folder / "words.parquet")
    (folder / "words").mkdir()
    dictionary.write_dropped(folder / "words" / "dropped.parquet")
