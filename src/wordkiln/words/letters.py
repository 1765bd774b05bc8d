"""Case, accents, and what counts as a letter."""

import re
import unicodedata
from functools import cache
from pathlib import Path

MAX_WORD_LENGTH = 64

# Letters that Unicode does not split into a plain letter and a mark.
PLAIN_FORMS = {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "þ": "th"}
PLAIN_FORMS |= {"ł": "l", "ı": "i", "ħ": "h", "ς": "σ"}
# Persian and Indic scripts spell with the zero-width joiner and non-joiner, after a letter.
JOINER = re.compile(r"(?<=[^\0-\u05ff])[\u200c\u200d]")
# Catalan writes a raised dot between two l's that are said apart.
RAISED_DOT = "·"
# What a phrase has besides its letters. Like the raised dot, they are shown and never played.
PHRASE_MARKS = " -'"
MARKS = PHRASE_MARKS + RAISED_DOT
# Shapes that Greek and Hebrew letters take at the end of a word.
FINAL_FORMS = dict(zip("ςךםןףץ", "σכמנפצ", strict=True))
# Characters that only join others in print: ĳ is ij, ŀ is l·, and ﬁ is fi.
LIGATURE = re.compile("[ĳŀǆǉǌǳﬀ-ﬆ]")


def lower(entry: str, alphabet: str = "") -> str:
    """Lower case with composed accents. I becomes ı in an alphabet that has it, as Turkish does.

    If there is an alphabet, a ligature that it lacks is written out.
    """
    if "I" in entry and "ı" in alphabet:
        entry = unicodedata.normalize("NFC", entry).replace("I", "ı")
    if entry.isascii():
        return entry.lower()
    if _is_settled(entry):
        return entry
    entry = unicodedata.normalize("NFC", entry).replace("İ", "i").replace("’", "'")
    entry = unicodedata.normalize("NFC", entry.lower())
    return LIGATURE.sub(lambda found: _apart(found[0], alphabet), entry) if alphabet else entry


def _is_settled(entry: str) -> bool:
    """Whether `lower` has nothing to do, as for nearly every word of a lexicon."""
    is_lower = entry.isalpha() and entry == entry.lower()
    return is_lower and unicodedata.is_normalized("NFKC", entry)


def _apart(ligature: str, alphabet: str) -> str:
    return ligature if ligature in alphabet else unicodedata.normalize("NFKC", ligature)


def with_final_forms(alphabet: str) -> str:
    finals = (final for final, usual in FINAL_FORMS.items() if usual in alphabet)
    return "".join(dict.fromkeys([*alphabet, *finals]))


def fold(word: str, alphabet: str) -> str:
    """Write each letter outside the alphabet in its plain form: é as e, ß as ss."""
    if not word.strip(alphabet):
        return word
    return "".join(letter if letter in alphabet else _plain(letter) for letter in word)


@cache
def _plain(letter: str) -> str:
    parts = unicodedata.normalize("NFKD", letter).lower()
    return "".join(PLAIN_FORMS.get(part, part) for part in parts if not unicodedata.combining(part))


def is_unbroken(word: str) -> bool:
    """Any visible characters, punctuation too, with no space or line end among them."""
    return (word.isprintable() or JOINER.sub("", word).isprintable()) and " " not in word


def is_letters(word: str) -> bool:
    """Marks count too: many scripts write their vowels with them."""
    return word.isalpha() or all(
        unicodedata.category(letter)[0] in "LM"
        for letter in JOINER.sub("", word).replace(f"l{RAISED_DOT}l", "ll")
    )


def is_phrase(entry: str) -> bool:
    """Whether it is letters with nothing else but spaces, hyphens and apostrophes."""
    return has_letter(entry) and all(
        map(is_letters, re.split(f"[{re.escape(PHRASE_MARKS)}]", entry))
    )


def has_letter(entry: str) -> bool:
    return any(map(str.isalpha, entry))


def listed_words(path: Path) -> set[str]:
    """The words of a list that ships with wordkiln: parted by space, with comments after `#`."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}
