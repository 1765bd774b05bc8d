"""Write resources/fair/en-everyday.txt: python -m wordkiln.words.everyday

SCOWL knows which English words are everyday ones, and which are names too. Its verdicts ship as a
file, so that a user's own list is judged as SCOWL's words are, with no download.
"""

import textwrap

from wordkiln.core.bundle import bundled
from wordkiln.words.fair.judge import FAMILIAR_ENGLISH_ZIPF
from wordkiln.words.language import built_in_language
from wordkiln.words.letters import fold
from wordkiln.words.scowl import ANY_LIST, ListName, Scowl, find_scowl
from wordkiln.words.usage import lemmas, zipfs

SMALL_SIZE, SMALL_ZIPF = 35, FAMILIAR_ENGLISH_ZIPF
# SCOWL has newer words, such as website, only at larger sizes. There, a common word that is also a
# name owes its frequency to the name: jimmy, roger.
MEDIUM_SIZE, MEDIUM_ZIPF = 55, 3.0
HEAD = f"""\
# Made by `python -m wordkiln.words.everyday` from SCOWL (see ../scowl-notices.txt).
# Base forms of size {SMALL_SIZE} with a Zipf value of {SMALL_ZIPF} or more, and those of size \
{MEDIUM_SIZE} with {MEDIUM_ZIPF} or more
# that are not names or abbreviations too.
"""


def everyday_words(scowl: Scowl) -> list[str]:
    small, medium, other_uses = set[str](), set[str](), set[str]()
    for name, entries in scowl.lists.items():
        spelling, kind, size = ListName.of(name)
        if size > MEDIUM_SIZE or "variant" in spelling:
            continue
        spelled = [entry if entry.isascii() else fold(entry, "") for entry in entries]
        if kind == "words":
            chosen = small if size <= SMALL_SIZE else medium
            chosen.update(word for word in [*entries, *spelled] if word.isalpha())
        else:
            other_uses.update(map(str.lower, spelled))
    english = built_in_language("en")
    words = sorted(word for word in small | (medium - other_uses) if word.islower())
    rated = zip(words, zipfs(words, english) or [], strict=True)
    words = [word for word, zipf in rated if zipf >= (SMALL_ZIPF if word in small else MEDIUM_ZIPF)]
    found = zip(words, lemmas(words, english) or [], strict=True)
    return [word for word, lemma in found if lemma == word]


if __name__ == "__main__":
    lines = textwrap.wrap(" ".join(everyday_words(find_scowl(names=ANY_LIST))), 100)
    path = bundled("resources/fair") / "en-everyday.txt"
    path.write_text(HEAD + "\n".join([*lines, ""]), encoding="utf-8")
