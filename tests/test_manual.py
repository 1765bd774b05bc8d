"""The manual says what is true, its links lead somewhere, and users' part of it stays short."""

import itertools
import re
import runpy
from typing import NamedTuple

import pytest

from wordkiln.core.bundle import ROOT

README, CHANGELOG = ROOT / "README.md", ROOT / "CHANGELOG.md"
PAGES = [*sorted(ROOT.glob("examples/**/README.md")), *sorted(ROOT.glob("docs/**/*.md"))]
USERS_PAGES = [README, *(page for page in PAGES if ROOT / "docs/internals" not in page.parents)]
MAX_USERS_WORDS = 31_000
FIGURE = re.compile(r"\d+(?:[,.]\d+)*")


class Quote(NamedTuple):
    """A phrase whose `{}` is the figure at `place` in one row of a table in the page `source`."""

    phrase: str
    section: str
    row: str
    source: str = "results/summary.md"
    place: int = 0


BENCHMARK = ("Compression", "SCOWL size 35,", "docs/internals/benchmarks.md")
ARCADE = "Pac-Man: arcade"
QUOTES = {
    "README.md": [
        Quote("**{}** nine-letter words", "Dictionary: conundrum", "Words"),
        Quote("**{} B** as plain letters", "Compression: conundrum", "Plain letters"),
        Quote("take **{} B** of", "Compression: conundrum", "Its flash, decoder included"),
        Quote("Everyday English, {} words", *BENCHMARK, place=0),
        Quote("fits an Arduino Uno in [{} B]", *BENCHMARK, place=1),
        Quote("all **{}** words of the standard dictionary", "Dictionary: standard", "Words"),
        Quote("can be cleared in **{}** steps", ARCADE, "Every pellet, open and closed"),
        Quote("**{}** steps, and in no fewer, even with", ARCADE, "Every pellet, past the ghosts"),
    ],
    "docs/ghosts.md": [
        Quote("A route of {} steps survives them", ARCADE, "Every pellet, past the ghosts"),
    ],
}


def read(path):
    return path.read_text(encoding="utf-8")


def section(text, heading):
    return text.split(f"\n## {heading}\n")[1].split("\n## ")[0]


def as_measured(quote):
    table = section(read(ROOT / quote.source), quote.section)
    (rest_of_row,) = re.findall(rf"^\| {re.escape(quote.row)} (.*)", table, re.M)
    return quote.phrase.format(FIGURE.findall(rest_of_row)[quote.place])


def missing_phrases(text, quotes):
    return [phrase for phrase in map(as_measured, quotes) if phrase not in text]


def prose(page):
    """Without its code, in which brackets and `#` are no links or headings."""
    return re.sub(r"^```.*?^```", "", read(page), flags=re.M | re.S)


def links(page):
    """The file and the anchor of each link within the project."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page).lower(), re.M)
    return {re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings}


def broken_links(page):
    return [
        (path, anchor)
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]


def test_the_generated_pages_are_current():
    for path, text in runpy.run_path(str(ROOT / "docs/generate.py"))["pages"]().items():
        assert read(path) == text, "run: python docs/generate.py"


@pytest.mark.parametrize(
    "page", [README, CHANGELOG, *PAGES], ids=lambda page: page.relative_to(ROOT).as_posix()
)
def test_links_lead_somewhere(page):
    assert not broken_links(page)


def test_a_broken_link_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# A title\n```sh\n# code\n```\n[a](#a-title) [b](page.md#code) [c](gone.md)\n")
    assert broken_links(page) == [(page, "code"), (tmp_path / "gone.md", "")]


def test_the_readme_leads_to_every_page():
    assert {CHANGELOG, *PAGES} <= {path for path, _ in links(README)}


def test_the_users_manual_stays_short():
    """Words are counted as `wc -w` does. Methods and formats belong in docs/internals/."""
    assert sum(len(read(page).split()) for page in USERS_PAGES) < MAX_USERS_WORDS


@pytest.mark.parametrize("page", QUOTES)
def test_each_quoted_figure_is_that_of_its_own_row(page):
    assert not missing_phrases(read(ROOT / page), QUOTES[page])


def test_swapping_any_two_of_the_readmes_figures_is_noticed():
    """This also fails for a new figure that has no entry in QUOTES."""
    text, quotes = section(read(README), "Figures"), QUOTES["README.md"]
    figures = list(FIGURE.finditer(text))
    assert len(figures) > 1
    for a, b in itertools.combinations(figures, 2):
        between = text[a.end() : b.start()]
        swapped = text[: a.start()] + b[0] + between + a[0] + text[b.end() :]
        noticed = set(missing_phrases(swapped, quotes))
        assert all(any(figure[0] in phrase for phrase in noticed) for figure in (a, b))
