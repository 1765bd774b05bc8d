"""A random style for each game. Ruzzle's is the starting point, and the others say what differs."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from wordkiln.stages.ruzzle.training.fonts import Fonts
from wordkiln.stages.ruzzle.training.style import (
    BADGED,
    BLACK,
    WHITE,
    Style,
    any_colour,
    ink_on,
    mix,
    ruzzle_style,
    vary,
)
from wordkiln.stages.ruzzle.vision.classes import Look

# In the order 2L, 3L, 2W, 3W. Word Streak's blue and red are those of Words With Friends.
BLITZ_COLOURS = ((115, 195, 210), (190, 145, 250), (250, 60, 115), (252, 190, 85))
STREAK_COLOURS = ((40, 145, 220), (90, 175, 50), (220, 55, 60), (248, 155, 30))
BLITZ_TEXTS = ["2L 3L 2W 3W"] * 4 + ["2L 3L 2M 3M", "2L 3L 2M 3M", "2L 3L 2P 3P", "2B 3B 2W 3W"]
STREAK_TEXTS = ["DL TL DW TW"] * 6 + ["2L 3L 2W 3W"]
TOP_LEFT, BOTTOM_LEFT, BOTTOM_RIGHT = (0.21, 0.22), (0.22, 0.79), (0.78, 0.79)


def random_style(rng: Random, fonts: Fonts, look: Look = Look.RUZZLE) -> Style:
    style = replace(ruzzle_style(rng, fonts.bold), look=look)
    return style if look is Look.RUZZLE else _RESTYLE[look](rng, fonts, style)


def _word_blitz(rng: Random, fonts: Fonts, style: Style) -> Style:
    night = vary(rng, mix((15, 5, 35), (50, 20, 90), rng.random()), 10)
    radius = rng.uniform(0.125, 0.17)
    inset = radius + rng.uniform(-0.05, 0.02)
    return replace(
        style,
        font=rng.choice(fonts.bold + fonts.regular[:1]),
        background=(
            night if rng.random() < 0.85 else mix(any_colour(rng), BLACK, rng.uniform(0.3, 0.8))
        ),
        face=vary(rng, mix((228, 228, 228), WHITE, rng.random()), 3),
        ink=vary(rng, (15, 12, 22), 12),
        lit=vary(rng, rng.choice([(20, 15, 30)] * 4 + [any_colour(rng)]), 12),
        flat_lit=True,
        lit_badges=False,
        bonus_colours={
            bonus: vary(rng, x, 16) for bonus, x in zip(BADGED, BLITZ_COLOURS, strict=True)
        },
        badge_texts=dict(zip(BADGED, rng.choice(BLITZ_TEXTS).split(), strict=True)),
        rounding=rng.uniform(0.04, 0.1),
        shading=rng.uniform(0, 0.15),
        coloured_border=True,
        letter_height=rng.uniform(0.25, 0.37),
        value_centre=(rng.uniform(0.72, 0.81), rng.uniform(0.19, 0.28)),
        badge_centre=(inset + rng.uniform(-0.02, 0.02), inset + rng.uniform(-0.02, 0.02)),
        badge_radius=radius,
        badge_ring=0,
        badge_roundness=1,
        badge_text_height=radius * rng.uniform(0.48, 0.7),
    )


def _word_streak(rng: Random, fonts: Fonts, style: Style) -> Style:
    """Square badges on tinted tiles, or in its other editions round ones."""
    colours = [vary(rng, colour, 22) for colour in STREAK_COLOURS]
    if rng.random() < 0.2:  # an edition with other colours, where only the text tells
        rng.shuffle(colours)
    square = rng.random() < 0.65
    grounds = [(115, 65, 130)] * 3 + [(15, 100, 60), (30, 110, 170), any_colour(rng)]
    return replace(
        style,
        background=vary(rng, rng.choice(grounds), 25),
        face=vary(rng, rng.choice([WHITE] * 5 + [(250, 235, 190)]), 6),
        ink=vary(rng, (15, 15, 15), 15),
        flat_lit=True,
        lit_badges=False,
        bonus_colours=dict(zip(BADGED, colours, strict=True)),
        badge_texts=dict(zip(BADGED, rng.choice(STREAK_TEXTS).split(), strict=True)),
        rounding=rng.uniform(0.01, 0.06 if square else 0.16),
        shading=rng.uniform(0, 0.06 if square else 0.3),
        coloured_border=not square and rng.random() < 0.6,
        tint=rng.uniform(0.25, 0.6) if rng.random() < (0.9 if square else 0.4) else 0,
        letter_height=rng.uniform(0.33, 0.5),
        badge_ring=0 if square else style.badge_ring * rng.randrange(2),
        badge_roundness=rng.uniform(0, 0.25) if square else 1,
        badge_text_height=style.badge_radius * rng.uniform(0.6, 0.9),
        badge_text_stretch=rng.uniform(0.8, 1.05),
    )


def _word_hunt(rng: Random, fonts: Fonts, style: Style) -> Style:
    return replace(
        _plain(rng, style),
        background=vary(rng, mix((55, 80, 55), (95, 135, 85), rng.random()), 10),
        face=vary(rng, mix((228, 180, 110), (248, 215, 160), rng.random()), 8),
        ink=vary(rng, (12, 10, 8), 10),
        lit=vary(rng, rng.choice([WHITE, (150, 235, 140), (250, 240, 130)]), 12),
        grain=rng.uniform(0, 22),
        rounding=rng.uniform(0.06, 0.15),
        letter_height=rng.uniform(0.38, 0.54),
    )


def _squaredle(rng: Random, fonts: Fonts, style: Style) -> Style:
    dark = rng.random() < 0.4
    paper, ink = (BLACK, WHITE) if dark else (WHITE, BLACK)
    background = mix(paper, ink, rng.uniform(0, 0.15 if dark else 0.04))
    face = mix(paper, ink, rng.uniform(0.1, 0.35) if dark else rng.uniform(0, 0.2))
    if rng.random() < 0.25:
        ink = mix(any_colour(rng), ink, rng.uniform(0.2, 0.6))
        face = mix(face, any_colour(rng), rng.uniform(0, 0.15))
    hints = [(), (), (BOTTOM_LEFT,), (BOTTOM_LEFT, BOTTOM_RIGHT), (BOTTOM_LEFT, BOTTOM_RIGHT)]
    return replace(
        _plain(rng, style),
        font=rng.choice(rng.choice([fonts.bold, fonts.regular, fonts.serif])),
        background=background,
        face=face,
        edge=mix(face, WHITE if dark else BLACK, rng.uniform(0, 0.4)),
        ink=mix(ink, face, rng.uniform(0, 0.2)),
        lit=vary(rng, rng.choice([(235, 90, 90), (190, 40, 40), any_colour(rng)]), 20),
        tile_size=rng.uniform(0.76, 0.94),
        rounding=rng.uniform(0.05, 0.22),
        border=rng.uniform(0.005, 0.035),
        shading=rng.uniform(0, 0.06),
        letter_height=rng.uniform(0.2, 0.46),
        hint_centres=rng.choice(hints),
        faded_share=rng.choice([0, 0, 0.4]),
    )


def _boggle(rng: Random, fonts: Fonts, style: Style) -> Style:
    trays = [(15, 95, 150), (25, 45, 130), (45, 35, 90), (230, 110, 30), BLACK, any_colour(rng)]
    inks = [(10, 85, 115), (25, 40, 130), (25, 40, 130), BLACK, BLACK, (160, 30, 30)]
    faces = [WHITE, (235, 225, 200), (215, 195, 170), (210, 175, 125)]
    return replace(
        _plain(rng, style),
        font=rng.choice(rng.choice([fonts.bold[:3]] * 4 + [fonts.bold] * 4 + [fonts.regular])),
        background=vary(rng, rng.choice(trays), 20),
        face=vary(rng, rng.choice(faces), 10),
        ink=vary(rng, rng.choice(inks), 20),
        tile_size=rng.uniform(0.76, 0.95),
        rounding=rng.uniform(0.08, 0.3),
        letter_height=rng.triangular(0.28, 0.56, 0.42),
    )


def _other(rng: Random, fonts: Fonts, style: Style) -> Style:
    """A game that is not shipped, with its values in another corner."""
    face = rng.choice([any_colour(rng), style.face])
    return replace(
        _plain(rng, style),
        font=rng.choice(rng.choice([fonts.bold, fonts.regular])),
        background=any_colour(rng),
        face=face,
        ink=ink_on(face),
        tile_size=rng.uniform(0.82, 0.97),
        rounding=rng.uniform(0, 0.12),
        value_height=rng.uniform(0.08, 0.17),
        value_centre=rng.choice([TOP_LEFT, TOP_LEFT, BOTTOM_LEFT, BOTTOM_RIGHT]),
    )


def _plain(rng: Random, style: Style) -> Style:
    """The style with no tile values, and the letter in the middle."""
    centre = rng.uniform(0.48, 0.52), rng.uniform(0.46, 0.54)
    return replace(style, value_height=0, letter_centre=centre, flat_lit=True, trail_on_top=True)


_RESTYLE: dict[Look, Callable[[Random, Fonts, Style], Style]] = {
    Look.WORD_BLITZ: _word_blitz,
    Look.WORD_STREAK: _word_streak,
    Look.WORD_HUNT: _word_hunt,
    Look.SQUAREDLE: _squaredle,
    Look.BOGGLE: _boggle,
    Look.OTHER: _other,
}
