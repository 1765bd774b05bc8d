"""The report's section on one maze."""

from wordkiln.core.tables import Row
from wordkiln.core.wording import counted
from wordkiln.report.section import Group, Link, Listing, Picture, Results, Section, Widget
from wordkiln.stages.pacman.ghosts.outcome import FRAMES_PER_SECOND
from wordkiln.stages.pacman.tables import (
    CORRIDORS,
    GHOST_FRAMES,
    GHOST_ROUTE,
    JUNCTIONS,
    MAZE,
    STEPS,
    TOURS,
)

PROBLEMS = {
    "pellets": "Every pellet",
    "pellet_corridors": "Every corridor with pellets",
    "all_corridors": "Every corridor",
}
PLAY_PAGE = "pacman/MAZE/play.html"
FILES = (MAZE, TOURS, "pacman/MAZE/animation.svg", "pacman/MAZE/closed-tour.svg")
TOUR_TERMS = {
    "Tour": "A walk from Pac-Man's start that eats every pellet. A step is one tile.",
    "Lower bound": "A number of steps that, by a mathematical argument, no tour can beat.",
    "Proven": "The tour is as short as the lower bound, so there is no shorter one.",
}
GRAPH_TERMS = {
    "Junction": "A tile where three or four ways meet, or a dead end.",
    "Corridor": "The way from one junction to the next.",
    "Odd junction": "One where an odd number of corridors meet. A walk along them all must start "
    "or end there, or else take one of them twice.",
}
ENDING_TERMS = {
    "Open": "The walk may end anywhere.",
    "Closed": "The walk must end back at the start.",
}


def report_section(results: Results) -> Section:
    (maze,), (route,) = results.rows(MAZE), results.rows(GHOST_ROUTE)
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
    note = "Alone or with up to three others, in your browser."
    return Section(
        title=f"Pac-Man: {results.name}",
        headline=f"{steps}, proven" if best["optimal"] else steps,
        answer=f"Pac-Man can eat {counted(maze['pellets'], 'pellet')} in {steps}. {proof}",
        facts={f"{label}, open and closed": " and ".join(lengths) for label, *lengths in rows}
        | {"Every pellet, past the ghosts": _length(route) if route["frames"] else "none found"},
        groups=[
            _tour_group(results, maze, best),
            _ghosts_group(results, route, best),
            _corridors_group(results, maze, rows),
        ],
        files=[results.link(file) for file in FILES],
        links=[Link("Play this maze", results.link(PLAY_PAGE), note, fragment="alone")],
        terms=TOUR_TERMS,
    )


def _tour_group(results: Results, maze: Row, tour: Row) -> Group:
    steps = [x for x in results.rows(STEPS) if x["problem"] == "pellets" and not x["closed"]]
    first, last = (f"row {x['row'] + 1}, column {x['column'] + 1}" for x in (steps[0], steps[-1]))
    sources = [results.link(STEPS), results.link(TOURS)]
    alt = (
        f"Pac-Man walks through a maze of {maze['columns']} by {maze['rows']} tiles, and eats "
        f"{counted(maze['pellets'], 'pellet')} in {counted(tour['length'], 'step')}."
    )
    player = Widget(
        "tour/player",
        "The tour, played",
        sources,
        values={"maze": results.name, "steps": tour["length"]},
        data={"moves": tour["moves"], "pelletsLeft": [step["pellets_left"] for step in steps]},
        pictures=[_picture(results, "animation", sources, alt)],
        note="The shortest tour found, with no ghosts about.",
        wide=False,
    )
    alt = f"The tour is a line of {counted(tour['length'], 'step')}, from {first} to {last}."
    return Group([_picture(results, "tour", sources, alt)], widgets=[player])


def _ghosts_group(results: Results, route: Row, tour: Row) -> Group:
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
    steps, seconds = counted(route["length"], "step"), f"{route['frames'] / FRAMES_PER_SECOND:.1f}"
    text = (
        f"On level {route['level']}, where the ghosts are faster than he is, Pac-Man can clear the "
        f"maze alive in {steps} and {seconds} seconds. {proof}"
    )
    sources = [results.link(GHOST_ROUTE), results.link(GHOST_FRAMES)]
    alt = f"The route past the ghosts is a line of {steps} over every pellet of the maze."
    rows = [
        ["Past the ghosts", f"{route['length']:,}"],
        ["With no ghosts", f"{tour['length']:,}"],
        ["Lower bound", f"{route['lower_bound']:,}"],
    ]
    note = "The ghosts follow fixed rules, so the same route escapes them every time."
    cost = Listing(
        "What the ghosts cost", ["Tour", "Steps"], rows, [sources[0], results.link(TOURS)], note
    )
    note = "It shows the ghosts, and the tile that each is aiming for."
    watch = Link("Watch the route", results.link(PLAY_PAGE), note, fragment="watch")
    picture = _picture(results, "ghost-route", sources, alt)
    return Group([picture], [cost], title=title, text=text, links=[watch])


def _corridors_group(results: Results, maze: Row, rows: list[list[str]]) -> Group:
    odd = sum(results.columns(JUNCTIONS, "odd")["odd"])
    alt = (
        f"The maze as {counted(maze['corridors'], 'corridor')} between "
        f"{counted(maze['junctions'], 'junction')}, with a ring round the odd ones: {odd:,} in all."
    )
    graph = _picture(results, "junctions", [results.link(JUNCTIONS), results.link(CORRIDORS)], alt)
    listing = Listing(
        "The shortest walks, in steps",
        ["To cover", "Open", "Closed"],
        rows,
        results.link(TOURS),
        "A single figure is proven. A range runs from the lower bound to the best walk found.",
        ENDING_TERMS,
    )
    text = "Walking whole corridors can take longer, as a tour may turn back at its last pellet."
    return Group([graph], [listing], title="Corridor by corridor", text=text, terms=GRAPH_TERMS)


def _picture(results: Results, kind: str, sources: list[str], alt: str) -> Picture:
    return Picture(kind, results.text(f"pacman/MAZE/{kind}.svg"), sources, alt)


def _length(tour: Row) -> str:
    length = f"{tour['length']:,}"
    return length if tour["optimal"] else f"{tour['lower_bound']:,} to {length}"
