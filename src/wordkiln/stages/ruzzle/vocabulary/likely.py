"""The table of SCOWL's words that a word game is likely to take."""

from pathlib import Path

from wordkiln.core.cache import cached
from wordkiln.core.errors import UserError
from wordkiln.core.fingerprint import fingerprint
from wordkiln.stages.ruzzle.tables import LIKELY
from wordkiln.stages.ruzzle.vocabulary.evidence import Evidence
from wordkiln.words.blocklist import blocked_words
from wordkiln.words.default import STANDARD_SCOWL, standard_rules
from wordkiln.words.filter import Filter
from wordkiln.words.language import built_in_language
from wordkiln.words.read.entry import Entry
from wordkiln.words.scowl import (
    ANY_LIST,
    ListName,
    Scowl,
    ScowlMissingError,
    find_scowl,
    list_names,
)


def default_likely() -> Path:
    """This folder's built table, or else one that is kept in the cache."""
    built = Path("results", LIKELY.path)
    if built.is_file():
        return built

    def build(folder: Path) -> None:
        try:
            write_likely(find_scowl(names=ANY_LIST), folder / built.name)
        except ScowlMissingError as error:
            remedy = f"If this project has its own copy, use that with: wordkiln run {built}"
            raise UserError(f"{error} {remedy}") from None

    return cached(f"dictionaries/likely-{fingerprint(Path(__file__))}", build) / built.name


def write_likely(scowl: Scowl, path: Path) -> None:
    """All the words of the built-in `standard`, and the rarer ones that pass its filters too."""
    english, evidence = built_in_language("en"), Evidence(scowl)
    rules = standard_rules(english)
    blocked = blocked_words(english, rules.blocklist)
    standard = _standard_sizes(scowl, rules)

    def is_fit(word: str, size: int) -> bool:
        if word in blocked or rules.fault(Entry(word, 0, scowl_size=size), word):
            return False
        # The blocklist cannot be trusted to spell out the rarest forms of its words.
        return word in standard or not any(x in blocked for x in evidence.uninflected(word))

    sizes = dict(evidence.likely_words()) | standard
    words = sorted(word for word, size in sizes.items() if is_fit(word, size))
    columns = {
        "word": words,
        "scowl_size": [sizes[word] for word in words],
        "sure": list(map(evidence.is_sure, words)),
        "standard": [word in standard for word in words],
    }
    LIKELY.write(path, columns)


def _standard_sizes(scowl: Scowl, rules: Filter) -> dict[str, int]:
    spellings = list_names(STANDARD_SCOWL["spellings"], STANDARD_SCOWL["variants"])
    sizes: dict[str, int] = {}
    for name in sorted(scowl.lists, key=lambda name: -ListName.of(name).size):
        spelling, kind, size = ListName.of(name)
        if spelling in spellings and kind == "words" and size <= STANDARD_SCOWL["size"]:
            entries = (entry for entry in scowl.lists[name] if entry.isalpha() and entry.islower())
            sizes |= {rules.spell(entry, in_scowl=True): size for entry in entries}
    return sizes
