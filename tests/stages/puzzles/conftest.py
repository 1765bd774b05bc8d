from string import ascii_lowercase

import pytest

from wordkiln.stages.puzzles.stock import Stock
from wordkiln.words.language import NO_LANGUAGE, Language, read_language

PLAIN = Language("xx", "Plain", letters=ascii_lowercase, blocklist_children=("crap", "ass", "anal"))
WELSH = """\
name: Welsh
alphabet: [a, b, c, ch, d, dd, e, f, ff, g, ng, h, i, l, ll, m, n, o, p, r, s, t, th, u, w, y]
same_letter: {w: ŵ, a: â}
blocklist_children: twp
"""


@pytest.fixture(scope="session")
def welsh(tmp_path_factory):
    path = tmp_path_factory.mktemp("languages") / "cy.yaml"
    path.write_text(WELSH, encoding="utf-8")
    return read_language(path)


@pytest.fixture(scope="session")
def own():
    """A user's list, with commas between its words."""
    return lambda words, language=NO_LANGUAGE: Stock.of_list(words.split(", "), language)


@pytest.fixture(scope="session")
def published():
    """A dictionary whose fair words have a star."""

    def stock(words):
        fair = {word.rstrip("*"): 3.5 for word in sorted(words.split()) if "*" in word}
        return Stock(sorted(words.replace("*", "").split()), PLAIN, False, fair)

    return stock
