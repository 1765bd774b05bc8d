"""Read upright letters by their shapes alone, as a second opinion that no theme can sway."""

from dataclasses import dataclass, replace
from functools import cache
from itertools import islice

import numpy as np

from wordkiln.core.arrays import Flags
from wordkiln.stages.ruzzle.vision.classes import FACES, NO_TILE, OTHER_SYMBOL
from wordkiln.stages.ruzzle.vision.crops import Pixels
from wordkiln.stages.ruzzle.vision.letters.ink import Ink, find_ink
from wordkiln.stages.ruzzle.vision.letters.specimens import likeness, load_specimens
from wordkiln.stages.ruzzle.vision.network import Scores

# Likenesses are cosines. Of the letters of unseen fonts, 99 in 100 reach 0.9.
LEGIBLE, CLEAR = 0.87, 0.93
FOREIGN_HANDICAP = 0.02  # of a symbol that is no known letter
LOWER_CASE_LEAD = 0.02  # over capitals, in the mean of a board's likenesses
LEAST_LEGIBLE = 0.8  # of the tiles, for a board to count as upright print
HEIGHTS = {False: (0.75, 1.55), True: (0.55, 1.9)}  # in capitals and in lower case, to the usual
ACCENTED_HEIGHT, DESCENDING_HEIGHT = 1.06, 1.12  # to the usual
LOST_ACCENT = 0.02  # so little, since a faint one is easily lost and the network may have seen it
CLOSE = 0.03  # between two likenesses
STEM, HOOK, Q, QU = (FACES.index(face) for face in ("i", "j", "q", "qu"))
ACCENTED, UNACCENTED = ([FACES.index(face) for face in each] for each in ("äöüåñ", "aouan"))


@dataclass(frozen=True)
class Glyph:
    """What a tile shows."""

    ink: Ink
    likeness: Scores  # to each class of symbol; of a pair, that of its less clear letter
    pair: str = ""  # two letters other than Qu, which has a class of its own

    @property
    def is_legible(self) -> bool:
        return bool(self.likeness[:OTHER_SYMBOL].max() >= LEGIBLE)

    @property
    def is_clear(self) -> bool:
        return bool(self.likeness[:OTHER_SYMBOL].max() >= CLEAR)

    @property
    def is_distinctive(self) -> bool:
        """Any upright edge is much like an I."""
        return self.is_clear and bool(self.likeness.argmax() != STEM)


@dataclass(frozen=True)
class Lettering:
    glyphs: list[Glyph | None]
    is_lower_case: bool = False
    height: float = np.inf  # of the usual letter, in pixels

    @property
    def legible(self) -> Flags:
        return np.array([bool(glyph and glyph.is_legible) for glyph in self.glyphs])

    @property
    def clear(self) -> Flags:
        """Whether each tile's letter is clear, with nothing across it."""
        return np.array([bool(x and x.is_clear and not x.ink.is_crossed) for x in self.glyphs])

    @property
    def is_print(self) -> bool:
        """Whether the letters are upright and clear, as on a screen and unlike dice."""
        plain = [x.is_legible for x in self.glyphs if x and not x.ink.is_crossed]
        return sum(plain) >= max(LEAST_LEGIBLE * len(plain), len(self.glyphs) / 3)

    @property
    def is_crisp(self) -> bool:
        return all(x.ink.is_crisp for x in self.glyphs if x)

    @property
    def has_values(self) -> bool:
        return 2 * sum(x.ink.has_company for x in self.glyphs if x) > len(self.glyphs)

    def read_more(self, cells: Pixels, stretch: float) -> list[Glyph | None]:
        """What further cells show in the same case and size."""
        glyphs = [_best_glyph(inks, self.is_lower_case) for inks in _compared(cells, stretch)]
        return _sized(glyphs, self.is_lower_case, self.height).glyphs


def read_lettering(cells: Pixels, stretch: float, wanted: Flags) -> Lettering:
    """`stretch` is how much wider than tall the cells were before they were straightened."""
    found = iter(_compared(cells[wanted], stretch))
    compared = [next(found) if is_wanted else [] for is_wanted in wanted]
    capitals, small = ([_best_glyph(x, lower) for x in compared] for lower in (False, True))
    lead = [
        b.likeness.max() - a.likeness.max() for a, b in zip(capitals, small, strict=True) if a and b
    ]
    is_lower_case = bool(lead and np.mean(lead) > LOWER_CASE_LEAD)
    glyphs = small if is_lower_case else capitals
    heights = [len(glyph.ink.whole) for glyph in glyphs if glyph and glyph.is_legible]
    return _sized(glyphs, is_lower_case, float(np.median(heights)) if heights else np.inf)


def _compared(cells: Pixels, stretch: float) -> list[list[tuple[Ink, Scores]]]:
    """Each cell's inks, with the likeness to each symbol of the whole and of any two parts."""
    inks = [list(find_ink(cell)) for cell in cells]
    parts = [part for each in inks for ink in each for part in (ink.whole, *ink.pair)]
    rows = iter(likeness(parts, stretch))
    return [[(x, np.array([*islice(rows, 1 + len(x.pair))])) for x in each] for each in inks]


def _best_glyph(compared: list[tuple[Ink, Scores]], is_lower_case: bool) -> Glyph | None:
    glyphs = []
    for ink, rows in compared:
        whole, *letters = _by_class(rows, is_lower_case)
        glyphs.append(Glyph(ink, whole))
        if letters:  # the second is small in Th, and a capital in TH
            seconds = [_by_class(rows, lower)[2] for lower in {is_lower_case, True}]
            glyphs.append(_pair(ink, letters[0], np.max(seconds, axis=0)))
    return max(glyphs, key=lambda glyph: glyph.likeness.max(), default=None)


def _pair(ink: Ink, first: Scores, second: Scores) -> Glyph:
    text = "".join(FACES[letter[:QU].argmax()] for letter in (first, second))
    if text in ("qu", "ou"):  # in some fonts, a Q has next to no tail
        return Glyph(ink, np.where(np.arange(NO_TILE + 1) == QU, min(first[Q], second.max()), 0))
    less_clear = min(first, second, key=lambda x: np.ptp(np.sort(np.maximum(x, LEGIBLE))[-2:]))
    return Glyph(ink, less_clear, text if less_clear.max() >= LEGIBLE else "")


def _by_class(rows: Scores, is_lower_case: bool) -> Scores:
    return np.asarray((rows[:, None] + _class_handicaps(is_lower_case)).max(axis=2))


@cache
def _class_handicaps(is_lower_case: bool) -> Scores:
    """By class and by symbol: what is added to a likeness, which rules most symbols out."""
    symbols = load_specimens().symbols
    handicaps = np.full((NO_TILE + 1, len(symbols)), -1.0)
    for index, symbol in enumerate(symbols):
        if symbol.lower() not in FACES:
            handicaps[OTHER_SYMBOL, index] = -FOREIGN_HANDICAP
        elif symbol.islower() == is_lower_case:
            handicaps[FACES.index(symbol.lower()), index] = 0
    return handicaps


def _sized(glyphs: list[Glyph | None], is_lower_case: bool, usual: float) -> Lettering:
    """A board has one size of letter, so a mark of another size is not what it resembles."""
    least, most = HEIGHTS[is_lower_case]

    def sized(glyph: Glyph) -> Glyph | None:
        height = len(glyph.ink.whole) / usual
        if height > most or (height < least and not glyph.ink.pair):
            return None
        if is_lower_case or glyph.ink.pair:
            return glyph
        return replace(glyph, likeness=_of_capital(glyph.likeness, height))

    return Lettering([glyph and sized(glyph) for glyph in glyphs], is_lower_case, usual)


def _of_capital(likeness: Scores, height: float) -> Scores:
    """An accent makes a capital taller than the rest, and so does the tail of a J with no hook."""
    likeness = likeness.copy()
    if height < ACCENTED_HEIGHT:
        likeness[ACCENTED] = likeness[UNACCENTED] - LOST_ACCENT
    if height > DESCENDING_HEIGHT and likeness[STEM] > likeness.max() - CLOSE:
        likeness[[STEM, HOOK]] = 0, max(likeness.max() + CLOSE, CLEAR)
    return likeness
