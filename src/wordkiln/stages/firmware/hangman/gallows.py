"""The gallows, in two cells of the display: a post, and a figure that grows with each miss."""

POST = """
    .####
    .#.#.
    .##..
    .#...
    .#...
    .#...
    .#...
    ####.
"""

# Each pixel holds the number of the stage that lights it.
FIGURE = """
    000..
    ..0..
    .1.1.
    ..1..
    33244
    ..2..
    .5.6.
    5...6
"""
STAGES = ("rope", "head", "body", "left_arm", "right_arm", "left_leg", "right_leg")


def _figure_at(stage: int) -> str:
    pixels = {str(lit_at): "#" if lit_at <= stage else "." for lit_at in range(len(STAGES))}
    return FIGURE.translate(str.maketrans(pixels))


PICTURES = {"post": POST} | {name: _figure_at(stage) for stage, name in enumerate(STAGES)}
