"""The pacman stage, as the pipeline, the report and the command line see it."""

from wordkiln.core.stage import Caption, Command, Stage

STAGE = Stage(
    name="pacman",
    title="Pac-Man",
    tables="wordkiln.pacman.tables",
    section="wordkiln.pacman.section",
    captions={
        "animation": Caption("The tour, played", "The shortest walk found that eats every pellet."),
        "tour": Caption(
            "The tour, step by step", "The same walk at rest, with its order and doubled parts."
        ),
        "ghost-route": Caption(
            "The route past the ghosts", "The shortest walk found that survives level 21."
        ),
        "junctions": Caption(
            "The junction graph",
            "Corridors between junctions. An odd junction forces a walk to repeat a corridor.",
        ),
    },
    commands={
        "tour": Command(
            "find the shortest walk that eats every pellet of a maze", "wordkiln.pacman.command"
        )
    },
)
