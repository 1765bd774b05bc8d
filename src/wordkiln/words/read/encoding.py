"""Read a list in the encoding that makes it words of its language, or refuse it."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.core.text import GUESSED, EncodingOption, readings
from wordkiln.words.language import Language, built_in_language, built_in_languages
from wordkiln.words.letters import has_letter, is_letters
from wordkiln.words.read.entry import Entry, ReadOptions
from wordkiln.words.read.table import SAMPLE
from wordkiln.words.usage import zipfs

# What parts words: ASCII's other characters, and the marks that follow a letter in a phrase.
BETWEEN = re.compile(r"[\0-@\[-`{-\x7f\xa0]+|(?<=\w)[’–—·]")
OLD_WESTERN = ("mac_roman", "cp850")  # never guessed, but worth suggesting
ENOUGH_KNOWN = 20  # words of five letters or more, which no wrong encoding makes by chance


def decoded_entries(
    data: bytes, path: Path, options: ReadOptions, parse: Callable[[str], list[Entry]]
) -> list[Entry]:
    """Only the entries are judged, so definitions may be in another language."""
    english = built_in_language("en")
    language = options.language if options.language.code else english
    option = EncodingOption(options.encoding, options.example("encoding", "cp1250"))
    texts = readings(data, path, option, language.encodings or english.encodings)
    if "" in texts:
        return parse(texts[""])
    found = {name: parse(text) for name, text in texts.items()}
    fitting = [name for name in found if _are_words((e.text for e in found[name]), language)]
    if not fitting or any(found[name] != found[fitting[0]] for name in fitting):
        raise UserError(_refusal(data, path, options))
    log.warning(GUESSED, path, fitting[0], f"name its encoding: {option.example}")
    return found[fitting[0]]


def _beyond_ascii(texts: Iterable[str], language: Language) -> list[str]:
    runs = (run for text in texts if not text.isascii() for run in BETWEEN.split(text))
    return sorted({language.lower(run) for run in runs if not run.isascii() and has_letter(run)})


def _known(words: list[str], language: Language) -> set[str] | None:
    found = zipfs(words, language) if words else []
    return None if found is None else {w for w, zipf in zip(words, found, strict=True) if zipf}


def _are_words(texts: Iterable[str], language: Language) -> bool:
    words, alphabet = _beyond_ascii(texts, language), language.alphabet
    foreign = [word for word in words if word.strip(alphabet)]
    # With no ASCII letter in it, a word in the wrong encoding may well keep to the alphabet.
    unanchored = [word for word in words if not re.search("[a-z]", word)]
    known = _known([*foreign, *unanchored], language)
    strange = [word for word in foreign if word not in (known or ())]  # unlike café in English
    if not all(map(is_letters, strange)) or len(strange) > max(len(foreign) / 3, len(words) / 100):
        return False
    if known is None:
        return True
    sure = known.intersection(unanchored)
    return 2 * len(sure) >= len(unanchored) or sum(len(word) >= 5 for word in sure) >= ENOUGH_KNOWN


def _refusal(data: bytes, path: Path, options: ReadOptions) -> str:
    lines = [(n, line) for n, line in enumerate(data.splitlines(), 1) if not line.isascii()]
    number, line = lines[0]
    likeliest = _likeliest(b"\n".join(line for _, line in lines[:SAMPLE]), options.language)
    cause = "no language tells its encoding"
    if options.language.code:
        cause = f"its words do not show it to be in an encoding of {options.language.name}"
    return (
        f"{path}, line {number}: is not UTF-8, and {cause}. In {likeliest}, this line is "
        f"{line.decode(likeliest, 'replace')[:40]!r}. Save the file as UTF-8, or name that "
        f"encoding or the right one: {options.example('encoding', likeliest)}"
    )


def _likeliest(data: bytes, given: Language) -> str:
    """The encoding that makes the most words of any language, as an example for the user."""
    candidates = []
    for language in (given, *built_in_languages().values()):
        for name in (*language.encodings, *(OLD_WESTERN if "cp1252" in language.encodings else ())):
            words = _beyond_ascii([data.decode(name, "replace")], language)
            native = [word for word in words if not word.strip(language.alphabet)]
            candidates.append((len(native) / max(len(words), 1), name, native, language))
    best = max(share for share, *_ in candidates)
    if best < 0.8:
        return "cp1250"  # the commonest for a language that is not built in
    close = [each for each in candidates if each[0] >= best * 0.9]
    return max(close, key=lambda each: sum(zipfs(each[2], each[3]) or []) if each[2] else 0)[1]
