"""How a rendered board looks. Versions and themes of the game differ, so styles range widely."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

from wordkiln.stages.ruzzle.rules.board import Bonus
from wordkiln.stages.ruzzle.vision.classes import Look

Colour = tuple[int, ...]  # red, green and blue

WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
ORANGE = (255, 150, 0)
BONUS_COLOURS: dict[Bonus, Colour] = {
    Bonus.DL: (35, 150, 30),
    Bonus.TL: (20, 95, 170),
    Bonus.DW: (252, 175, 30),
    Bonus.TW: (205, 20, 25),
}
BADGED = tuple(BONUS_COLOURS)
# A swiped tile is orange, and flashes green, red or yellow when the finger lifts.
LIT_COLOURS = [ORANGE] * 7 + [(90, 200, 50), (230, 60, 50), (250, 215, 40)]
# What the badges for DL, TL, DW and TW say, in English and in some translations.
BADGE_TEXTS = ["DL TL DW TW"] * 20 + [
    "2L 3L 2W 3W",
    "2L 3L 2W 3W",
    "DL TL DP TP",
    "DB TB DO TO",
    "LD LT MD MT",
]


@dataclass(frozen=True)
class Style:
    """Lengths are in tile pitches, and places are measured from the top left of a cell."""

    font: Path
    badge_font: Path
    background: Colour
    face: Colour
    ink: Colour
    lit: Colour
    bonus_colours: dict[Bonus, Colour]
    badge_texts: dict[Bonus, str]
    look: Look = Look.RUZZLE
    edge: Colour | None = None  # of a tile, if not a shade of its face
    tint: float = 0  # of a face, by the colour of its bonus
    grain: float = 0  # of wood, in grey levels
    tile_size: float = 0.86
    rounding: float = 0.07
    border: float = 0.035
    coloured_border: bool = True
    shading: float = 0.2
    letter_height: float = 0.35
    letter_stretch: float = 1.0
    letter_centre: tuple[float, float] = (0.5, 0.54)
    value_height: float = 0.11  # 0 for the tiles of other games, which show none
    value_centre: tuple[float, float] = (0.79, 0.23)
    badge_centre: tuple[float, float] = (0.13, 0.13)
    badge_radius: float = 0.15
    badge_ring: float = 0.018
    badge_roundness: float = 1.0
    badge_text_height: float = 0.075
    badge_text_stretch: float = 1.1
    glow: float = 0.06  # round a lit tile
    lit_badges: bool = False  # whether a badge takes the colour of its lit tile
    flat_lit: bool = False  # whether a lit tile only changes colour, and does not glow
    trail_on_top: bool = False  # whether the line of a swipe crosses the letters
    hint_centres: tuple[tuple[float, float], ...] = ()  # of small counts beside the letter
    faded_share: float = 0  # of tiles, whose letters are greyed out

    @property
    def badge_misplaced(self) -> bool:
        return max(self.badge_centre) > 0.4


def classic_style(font: Path) -> Style:
    texts = {bonus: bonus.name for bonus in BONUS_COLOURS}
    face, ink = (238, 238, 238), (50, 50, 50)
    return Style(font, font, (60, 135, 200), face, ink, ORANGE, BONUS_COLOURS, texts)


def ruzzle_style(rng: Random, fonts: list[Path]) -> Style:
    background = vary(rng, mix((45, 115, 185), (85, 160, 215), rng.random()), 15)
    face = vary(rng, mix((222, 222, 222), WHITE, rng.random()), 3)
    ink = vary(rng, mix(BLACK, (75, 75, 75), rng.random()), 6)
    if rng.random() < 0.2:
        background = mix(any_colour(rng), BLACK, rng.uniform(0.1, 0.8))
        if rng.random() < 0.5:
            face, ink = mix(any_colour(rng), WHITE, rng.uniform(0.5, 1)), vary(rng, ink, 40)
        if rng.random() < 0.25:
            face, ink = mix(any_colour(rng), BLACK, rng.uniform(0.4, 0.9)), vary(rng, WHITE, 30)
            background = any_colour(rng)
    colours = {bonus: vary(rng, colour, 22) for bonus, colour in BONUS_COLOURS.items()}
    if rng.random() < 0.08:  # then only a badge's text tells which it is
        colours = dict.fromkeys(colours, mix(any_colour(rng), BLACK, rng.uniform(0.1, 0.5)))
    radius = rng.uniform(0.12, 0.2)
    inset = radius + rng.uniform(-0.06, 0.02)
    badge_centre = (inset + rng.uniform(-0.02, 0.02), inset + rng.uniform(-0.02, 0.02))
    if rng.random() < 0.015:
        badge_centre = rng.choice([(0.5, 0.12), (0.8, 0.2), (0.2, 0.8), (0.8, 0.8), (0.5, 0.88)])
    return Style(
        font=rng.choice(fonts),
        badge_font=rng.choice(fonts),
        background=background,
        face=face,
        ink=ink,
        lit=vary(rng, rng.choice(LIT_COLOURS), 15),
        bonus_colours=colours,
        badge_texts=dict(zip(BONUS_COLOURS, rng.choice(BADGE_TEXTS).split(), strict=True)),
        tile_size=rng.triangular(0.78, 0.94),
        rounding=rng.triangular(0.03, 0.2, 0.06),
        border=rng.uniform(0.02, 0.05),
        coloured_border=rng.random() < 0.88,
        shading=rng.uniform(0, 0.35),
        letter_height=rng.triangular(0.28, 0.52, 0.33),
        letter_stretch=rng.uniform(0.88, 1.1),
        letter_centre=(rng.uniform(0.47, 0.52), rng.uniform(0.48, 0.58)),
        value_height=rng.uniform(0.08, 0.14),
        value_centre=(rng.uniform(0.74, 0.82), rng.uniform(0.19, 0.27)),
        badge_centre=badge_centre,
        badge_radius=radius,
        badge_ring=rng.uniform(0.01, 0.028) if rng.random() < 0.96 else 0,
        badge_roundness=1 if rng.random() < 0.92 else rng.uniform(0.3, 0.8),
        badge_text_height=radius * rng.uniform(0.42, 0.64),
        badge_text_stretch=rng.uniform(0.9, 1.25),
        glow=rng.uniform(0, 0.14),
        lit_badges=rng.random() < 0.7,
    )


def mix(first: Colour, second: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(first, second, strict=True))


def vary(rng: Random, colour: Colour, most: int) -> Colour:
    return tuple(min(255, max(0, level + rng.randint(-most, most))) for level in colour)


def ink_on(face: Colour) -> Colour:
    return BLACK if sum(face) > 480 else WHITE


def any_colour(rng: Random) -> Colour:
    return rng.randrange(256), rng.randrange(256), rng.randrange(256)
