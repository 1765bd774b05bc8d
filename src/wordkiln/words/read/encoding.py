"""Read a list in the encoding that makes it words of its language, or refuse it."""

import re
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.core.text import GUESSED, EncodingOption, readings
from wordkiln.words.language import Language, built_in_language, built_in_languages
from wordkiln.words.letters import has_letter, is_letters
from wordkiln.words.read.entry import Entry, ReadOptions
from wordkiln.words.usage import zipfs

# What parts words: ASCII's other characters, and the marks that follow a letter in a phrase.
BETWEEN = re.compile(r"[\0-@\[-`{-\x7f\xa0]+|(?<=\w)[’–—·]")
# These are only suggested. They can pass for Windows' encodings: a Mac's ó is a dash there.
LOOKALIKES = {
    "cp1250": ("mac_latin2", "cp852"),
    "cp1251": ("mac_cyrillic",),
    "cp1252": ("mac_roman", "cp850", "cp860", "iso8859_15"),
    "cp1253": ("mac_greek", "cp737"),
    "cp1254": ("mac_turkish", "cp857"),
}
ENCODED_WORD = re.compile(rb"(?<![A-Za-z])[A-Za-z]*[\x80-\xff][A-Za-z\x80-\xff]*")
SAMPLED_WORDS = 5000
ENOUGH_KNOWN = 20  # words of five letters or more, which no wrong encoding makes by chance


def decoded_entries(
    data: bytes, path: Path, options: ReadOptions, parse: Callable[[str], list[Entry]]
) -> list[Entry]:
    """Only the entries must be words, so definitions may be in another language."""
    english = built_in_language("en")
    language = options.language if options.language.code else english
    option = EncodingOption(options.encoding, options.example("encoding", "cp1250"))
    texts = readings(data, path, option, language.encodings or english.encodings)
    if "" in texts:
        return parse(texts[""])
    sample = _sample(data)
    scores = {name: _score(sample, name, language) for name in (*texts, *_lookalikes(language))}
    found = {name: parse(texts[name]) for name in texts if scores[name] == max(scores.values())}
    fitting = [name for name in found if _are_words((e.text for e in found[name]), language)]
    if not fitting or any(found[name] != found[fitting[0]] for name in fitting):
        raise UserError(_refusal(data, _likeliest(sample, options.language), path, options))
    log.warning(GUESSED, path, fitting[0], f"name its encoding: {option.example}")
    return found[fitting[0]]


def _sample(data: bytes) -> bytes:
    """Words that are not ASCII, one a line. They are spread out, since a list may be sorted."""
    words = [each[0] for each in islice(ENCODED_WORD.finditer(data), 100 * SAMPLED_WORDS)]
    return b"\n".join(words[:: len(words) // SAMPLED_WORDS + 1])


def _lookalikes(language: Language) -> list[str]:
    return [name for windows in language.encodings for name in LOOKALIKES.get(windows, ())]


def _score(sample: bytes, encoding: str, language: Language) -> float:
    """How common the words are that the encoding makes, if they are not short or oddly cased."""
    words = sample.decode(encoding, "replace").split("\n")
    telling = {language.lower(x) for x in words if len(x) > 2 and (x[1:].islower() or x.isupper())}
    native = sorted(word for word in telling if not word.strip(language.alphabet))
    return sum(zipfs(native, language) or []) if native else 0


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
    known = _known(words, language)
    strange = [word for word in foreign if word not in (known or ())]  # unlike café in English
    if not all(map(is_letters, strange)) or len(strange) > max(len(foreign) / 3, len(words) / 100):
        return False
    if known is None:
        return True
    return 2 * len(known) >= len(unanchored) or sum(len(x) >= 5 for x in known) >= ENOUGH_KNOWN


def _refusal(data: bytes, likeliest: str, path: Path, options: ReadOptions) -> str:
    number, line = next(each for each in enumerate(data.splitlines(), 1) if not each[1].isascii())
    cause = "no language tells its encoding"
    if options.language.code:
        cause = f"its words do not show it to be in an encoding of {options.language.name}"
    return (
        f"{path}, line {number}: is not UTF-8, and {cause}. In {likeliest}, this line is "
        f"{line.decode(likeliest, 'replace')[:40]!r}. Save the file as UTF-8, or name that "
        f"encoding or the right one: {options.example('encoding', likeliest)}"
    )


def _likeliest(sample: bytes, given: Language) -> str:
    """The encoding that makes the most words of any language, as an example for the user."""
    candidates = []
    for language in (given, *built_in_languages().values()):
        for name in (*language.encodings, *_lookalikes(language)):
            words = _beyond_ascii([sample.decode(name, "replace")], language)
            native = sum(not word.strip(language.alphabet) for word in words)
            candidates.append((native / max(len(words), 1), name, language))
    best = max(share for share, *_ in candidates)
    if best < 0.8:
        return "cp1250"  # the commonest for a language that is not built in
    close = [(name, language) for share, name, language in candidates if share >= best * 0.9]
    return max(close, key=lambda each: _score(sample, *each))[0]
