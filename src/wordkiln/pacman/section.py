"""The report's section on one maze."""

from typing import Any

from wordkiln.pacman.tables import CORRIDORS, JUNCTIONS, MAZE, STEPS, TOURS
from wordkiln.report.section import Group, Listing, Picture, Results, Section, counted

PROBLEMS = {
    "pellets": "Every pellet",
    "pellet_corridors": "Every corridor with pellets",
    "all_corridors": "Every corridor",
}
PICTURES = {"animation": STEPS, "tour": STEPS, "junctions": JUNCTIONS}


def report_section(results: Results) -> Section:
    (maze,) = results.rows(MAZE)
    tours = {(tour["problem"], tour["closed"]): tour for tour in results.rows(TOURS)}
    best = tours["pellets", False]
    steps = counted(best["length"], "step")
    proof = (
        "That is proven to be the fewest."
        if best["optimal"]
        else f"None takes fewer than {best['lower_bound']:,}; a larger budget may close the gap."
    )
    rows = [
        [label, *(_length(tours[problem, closed]) for closed in (False, True))]
        for problem, label in PROBLEMS.items()
    ]
    listing = Listing(
        "The shortest walks, in steps",
        ["To cover", "Open", "Closed"],
        rows,
        results.link(TOURS),
        "A closed walk ends at the start. A single figure is proven; a range runs from the lower "
        "bound to the best walk found.",
    )
    pictures = [
        Picture(kind, results.text(f"pacman/MAZE/{kind}.svg"), results.link(table))
        for kind, table in PICTURES.items()
    ]
    return Section(
        title=f"Pac-Man: {results.name}",
        headline=f"{steps}, proven" if best["optimal"] else steps,
        answer=f"Pac-Man can eat {counted(maze['pellets'], 'pellet')} in {steps}. {proof}",
        facts={f"{label}, open and closed": " and ".join(lengths) for label, *lengths in rows},
        groups=[Group(pictures, [listing])],
        files=[results.link(file) for file in (CORRIDORS, "pacman/MAZE/closed-tour.svg")],
    )


def _length(tour: dict[str, Any]) -> str:
    return f"{tour['lower_bound']:,} to " * (not tour["optimal"]) + f"{tour['length']:,}"
