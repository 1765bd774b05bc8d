"""The dictionary that a one-shot command uses when it is given no word file."""

from functools import partial
from pathlib import Path

from wordkiln.core.bundle import bundled
from wordkiln.core.cache import cached
from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.core.yaml_text import read_shipped_yaml
from wordkiln.words.cache_key import cache_key
from wordkiln.words.filter import Filter, usual_accents
from wordkiln.words.language import NO_LANGUAGE, Language, built_in_language

STANDARD_SCOWL = read_shipped_yaml(bundled("resources/standard-scowl.yaml"))


def default_dictionary(name: str = "standard", language: Language = NO_LANGUAGE) -> Path:
    """This folder's built dictionary, or else the built-in `standard`, kept in the cache.

    In a language other than English, its lexicon stands in for `standard`.
    """
    if name != "standard" or not language.is_other_than_english:
        built = Path("results/dictionaries") / f"{name}.parquet"
        if built.is_file():
            return built
        if name != "standard":
            raise UserError(f"{built}: is not built yet. Build it with: wordkiln run {built}")
        language = built_in_language("en")
    version = cache_key(Path(__file__), language)
    folder = cached(f"dictionaries/{language.code}-{version}", partial(_build, language))
    return folder / "words.parquet"


def standard_rules(language: Language) -> Filter:
    accents = usual_accents(language, has_scowl=language.is_english)
    return Filter(language.alphabet, accents=accents, language=language)


def _build(language: Language, folder: Path) -> None:
    # Imported here, since a command that finds its dictionary built should start quickly.
    from wordkiln.words.dictionary import build_dictionary, gaps
    from wordkiln.words.lexicon import find_lexicon, lexicon_source
    from wordkiln.words.scowl import find_scowl, scowl_sources

    if language.is_english:
        find_scowl().write(entries := folder / "entries.parquet")
        sources = list(scowl_sources(entries, **STANDARD_SCOWL))
        entries.unlink()
    else:
        try:
            lexicon = find_lexicon(language)
        except UserError as error:
            raise UserError(f"{error} Give a list of your own with --words FILE.") from None
        log.info("Making a dictionary of %s from Debian's %s, once", language.name, lexicon.package)
        sources = [lexicon_source(lexicon.text.splitlines())]
    rules = standard_rules(language)
    dictionary = build_dictionary(language.name, sources, rules)
    dictionary.write(folder / "words.parquet")
    (folder / "words").mkdir()  # as among the results, where a question about a missing word looks
    dictionary.write_dropped(folder / "words/dropped.parquet")
    for gap in gaps(rules):
        log.warning("%s", gap)
