"""Entries such as "sea lion", "x-ray" and "don't", however they were typed."""

import re

from wordkiln.words.letters import PHRASE_MARKS

# What keyboards and word processors put in their place. A soft hyphen only allows a line break.
PLAIN_MARKS = {
    **dict.fromkeys("‘’‛ʼ`´′＇", "'"),
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u05be\ufe63\uff0d", "-"),
    "\u00ad": "",
}
ANY_MARK = re.compile(f"[{re.escape(PHRASE_MARKS)}]+")


def tidy(entry: str, alphabet: str = "") -> str:
    """With plain apostrophes, and single spaces and hyphens. ʼ stays where it is a letter."""
    if entry.isalpha() and "ʼ" not in entry:
        return entry
    plain = "".join(each if each in alphabet else PLAIN_MARKS.get(each, each) for each in entry)
    return re.sub("-+", "-", " ".join(plain.split()))


def words_in(phrase: str) -> list[str]:
    """Its runs of letters between spaces, hyphens and apostrophes."""
    return list(filter(None, ANY_MARK.split(phrase)))
