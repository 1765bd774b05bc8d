"""The report's section on one maze."""

from typing import Any

from wordkiln.pacman.ghosts.levels import FRAMES_PER_SECOND
from wordkiln.pacman.tables import (
    CORRIDORS,
    GHOST_FRAMES,
    GHOST_ROUTE,
    JUNCTIONS,
    MAZE,
    STEPS,
    TOURS,
)
from wordkiln.report.section import Group, Listing, Picture, Results, Section, counted

PROBLEMS = {
    "pellets": "Every pellet",
    "pellet_corridors": "Every corridor with pellets",
    "all_corridors": "Every corridor",
}
PICTURES = {"animation": STEPS, "tour": STEPS, "junctions": JUNCTIONS}
FILES = (
    "pacman/MAZE/play.html",
    CORRIDORS,
    "pacman/MAZE/closed-tour.svg",
    GHOST_ROUTE,
    GHOST_FRAMES,
)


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
    (route,) = results.rows(GHOST_ROUTE)
    return Section(
        title=f"Pac-Man: {results.name}",
        headline=f"{steps}, proven" if best["optimal"] else steps,
        answer=f"Pac-Man can eat {counted(maze['pellets'], 'pellet')} in {steps}. {proof}",
        facts={f"{label}, open and closed": " and ".join(lengths) for label, *lengths in rows}
        | {"Every pellet, past the ghosts": _length(route) if route["frames"] else "none found"},
        groups=[Group(pictures, [listing]), _ghosts_group(results, route)],
        files=[results.link(file) for file in FILES],
    )


def _ghosts_group(results: Results, route: dict[str, Any]) -> Group:
    title = "With the ghosts"
    if route["frames"] is None:
        text = (
            f"No route was found that clears the maze alive on level {route['level']}. A larger "
            "pacman.ghost_budget may find one, but there may be none."
        )
        return Group(title=title, text=text)
    proof = (
        "That is as few as with no ghosts, so it is proven to be the fewest."
        if route["optimal"]
        else f"Even with no ghosts, none takes fewer than {route['lower_bound']:,}."
    )
    text = (
        f"On level {route['level']}, where the ghosts are faster than he is, Pac-Man can clear the "
        f"maze alive in {counted(route['length'], 'step')}, which take "
        f"{route['frames'] / FRAMES_PER_SECOND:.1f} seconds. {proof}"
    )
    svg = results.text("pacman/MAZE/ghost-route.svg")
    return Group([Picture("ghost-route", svg, results.link(GHOST_ROUTE))], title=title, text=text)


def _length(tour: dict[str, Any]) -> str:
    return f"{tour['lower_bound']:,} to " * (not tour["optimal"]) + f"{tour['length']:,}"
