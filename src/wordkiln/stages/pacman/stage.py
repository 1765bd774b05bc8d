"""The pacman stage, as the pipeline, the report and the command line see it."""

from wordkiln.core.stage import Caption, Command, Stage

STAGE = Stage(
    name="pacman",
    title="Pac-Man",
    tables="wordkiln.stages.pacman.tables",
    section="wordkiln.stages.pacman.section",
    captions={
        "animation": Caption("The tour, played", "The shortest walk found that eats every pellet."),
        "tour": Caption(
            "The tour, step by step",
            "It starts at P, and the numbers count its steps. A grey band is walked again.",
        ),
        "ghost-route": Caption(
            "The route past the ghosts",
            "The shortest tour found that no ghost catches. It starts at P.",
        ),
        "junctions": Caption(
            "The junction graph",
            "A number is a corridor's length in steps. More of them show in a larger picture.",
        ),
    },
    commands={
        "tour": Command(
            "find the shortest walk that eats every pellet of a maze",
            "wordkiln.stages.pacman.command",
        )
    },
)
