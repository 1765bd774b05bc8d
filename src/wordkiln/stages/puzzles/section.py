"""An order's section of the report: a taste of its puzzles, and the way to their sheet."""

from collections import Counter
from typing import NamedTuple

from wordkiln.core.tables import Row
from wordkiln.core.wording import counted
from wordkiln.report.section import Group, Link, Listing, Results, Section
from wordkiln.stages.puzzles.order import CONUNDRUM, PANGRAM, WORD_SEARCH
from wordkiln.stages.puzzles.puzzle import EASIEST, HARDEST
from wordkiln.stages.puzzles.tables import PUZZLES

SHEET = "puzzles/NAME.html"
MOST_SHOWN = 5


class Wording(NamedTuple):
    noun: str
    plural: str
    guarantee: str
    puzzle: str
    difficulty: str


WORDINGS = {
    CONUNDRUM: Wording(
        "conundrum",
        "conundrums",
        "Each scramble was checked to have just one answer.",
        "Scramble",
        "A longer or rarer answer is harder.",
    ),
    PANGRAM: Wording(
        "pangram",
        "pangrams",
        "Each was checked to list all its answers, and to have one that uses all seven letters.",
        "Letters, the required one first",
        "A puzzle is harder if it has more answers, or if those of all seven letters are rare.",
    ),
    WORD_SEARCH: Wording(
        "word search",
        "word searches",
        "Each grid was checked to hold each of its words exactly once.",
        "Grid",
        "A large grid, diagonal words and backward words each make it harder.",
    ),
}


def report_section(results: Results, kind: str, dictionary: str) -> Section:
    puzzles, wording = results.rows(PUZZLES), WORDINGS[kind]
    title = f"Puzzles: {results.name}"
    headline = counted(len(puzzles), wording.noun, wording.plural)
    answer = f"The dictionary {dictionary} gave {headline}."
    source = results.link(PUZZLES)
    facts = {wording.plural.capitalize(): f"{len(puzzles):,}"}
    if not puzzles:
        return Section(title, headline, f"{answer} The job's log says why.", facts, [], [source])
    first = Listing(
        "The first puzzles",
        ["Number", wording.puzzle, "Answers", "Difficulty"],
        [_row(puzzle) for puzzle in puzzles[:MOST_SHOWN]],
        source,
        "The sheet has them all, with the key.",
    )
    levels = Counter(puzzle["difficulty"] for puzzle in puzzles)
    spread = Listing(
        "How hard they are",
        ["Difficulty", "Puzzles"],
        [[str(level), f"{levels[level]:,}"] for level in range(EASIEST, HARDEST + 1)],
        source,
        wording.difficulty,
    )
    return Section(
        title,
        headline,
        f"{answer} {wording.guarantee}",
        facts | {"The first": _row(puzzles[0])[1]},
        [Group(listings=[first, spread])],
        [source],
        links=[Link("Open the sheet", results.link(SHEET), "To print, or to play on a screen.")],
    )


def _row(puzzle: Row) -> list[str]:
    rows = puzzle["puzzle"].split("/")
    shown = counted(len(rows), "row") if puzzle["kind"] == WORD_SEARCH else puzzle["puzzle"]
    return [str(puzzle["number"]), shown, f"{len(puzzle['answers']):,}", str(puzzle["difficulty"])]
