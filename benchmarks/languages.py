"""How each lexicon compares with the real Hunspell, and what it costs to build and to query.

It needs the program `hunspell`, and fetches Debian's dictionaries for it into the cache.
"""

import os
import subprocess
from collections.abc import Iterable, Iterator
from functools import cache

from wordfreq import iter_wordlist

from benchmarks.dictionaries import command_seconds
from benchmarks.harness import Comparison
from wordkiln.core.tools import debian
from wordkiln.words.default import default_dictionary
from wordkiln.words.language import Language, built_in_language
from wordkiln.words.licences import package_licence
from wordkiln.words.tables import DICTIONARY

# Each language's package, and the name of its dictionary there.
JUDGES = {
    "ca": ("hunspell-ca", "ca"),
    "de": ("hunspell-de-de", "de_DE"),
    "el": ("hunspell-el", "el_GR"),
    "es": ("hunspell-es", "es_ES"),
    "fr": ("hunspell-fr-classical", "fr"),
    "it": ("hunspell-it", "it_IT"),
    "nl": ("hunspell-nl", "nl"),
    "pl": ("hunspell-pl", "pl_PL"),
    "pt": ("hunspell-pt-br", "pt_BR"),
    "ru": ("hunspell-ru", "ru_RU"),
    "sv": ("hunspell-sv", "sv_SE"),
    "tr": ("hunspell-tr", "tr_TR"),
}
LENGTHS = (5, 8, 12)
SAMPLE = 1_000
ASKED = 4 * SAMPLE  # of wordfreq's words, many of which are names or foreign


def accepted(words: list[str], language: Language) -> list[str]:
    """Those that Hunspell accepts. Where nouns have capitals, a word may have one."""
    package, name = JUDGES[language.code]
    dictionary = debian.unpack(package) / "usr/share/hunspell" / name
    typed = map(str.capitalize, words) if language.capital_nouns else words
    output = subprocess.check_output(
        ["hunspell", "-d", dictionary, "-i", "utf-8", "-G"],
        input="\n".join([*typed, ""]),
        encoding="utf-8",
        env=os.environ | {"LC_ALL": "C.UTF-8"},
    )
    good = set(language.lower(output).split())
    return [word for word in words if word in good]


def _spelled_with(words: Iterable[str], language: Language, length: int) -> list[str]:
    return [word for word in words if len(word) == length and not word.strip(language.alphabet)]


def recall_and_precision(ours: list[str], language: Language, length: int) -> str:
    """`ours` come commonest first."""
    # wordfreq writes Greek's final sigma as any other.
    listed = (f"{x[:-1]}ς" if x.endswith("σ") else x for x in iter_wordlist(language.code))
    wanted = accepted(_spelled_with(listed, language, length)[:ASKED], language)[:SAMPLE]
    held = _spelled_with(ours, language, length)
    recall = len(set(wanted).intersection(held)) / len(wanted)
    precision = len(accepted(held[:SAMPLE], language)) / len(held[:SAMPLE])
    return f"{100 * recall:.1f} / {100 * precision:.1f}"


def row(code: str) -> str:
    language = built_in_language(code)
    columns = DICTIONARY.read(default_dictionary(language=language), "zipf", "word")
    rated = sorted(zip(columns["zipf"], columns["word"], strict=True), key=lambda pair: -pair[0])
    ours = [word for _, word in rated]
    scores = (recall_and_precision(ours, language, length) for length in LENGTHS)
    licences = (
        f"`{part['package']}`: " + (f"**{each.terms}**" if each.is_gpl else each.terms)
        for part in language.lexicon_parts
        for each in [package_licence(part)]
    )
    return f"| {language.name} | {len(ours):,} | {' | '.join(scores)} | {'. '.join(licences)} |"


def table() -> Iterator[str]:
    lengths = " | ".join(f"{length} letters" for length in LENGTHS)
    yield f"| Language | Words | {lengths} | Source and licence |"
    yield f"|---|--:|{'--:|' * len(LENGTHS)}---|"
    yield from sorted(map(row, JUDGES))


@cache
def _query_seconds(code: str) -> float:
    """The least of several, so the one that fills the cache does not count."""
    vowel = built_in_language(code).vowels[0]
    return command_seconds("words", "--language", code, "--pattern", f"?{vowel}???")


def measure() -> Iterator[Comparison]:
    for code in JUDGES:
        task = f"A five-letter pattern in {built_in_language(code).name}"
        yield Comparison(task, _query_seconds(code), _query_seconds("en"), "In English")
