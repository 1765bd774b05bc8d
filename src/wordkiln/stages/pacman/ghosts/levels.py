"""The arcade's figures for each level, from Jamey Pittman's The Pac-Man Dossier."""

from collections.abc import Iterable
from dataclasses import dataclass

FRAMES_PER_SECOND = 60
LAST_LEVEL = 21  # every later level is the same

_FRIGHT_SECONDS = (6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0, 0)
# These three hold a value from each level named until the next.
_SPEEDS = {
    1: (80, 75, 40, 90, 50),
    2: (90, 85, 45, 95, 55),
    5: (100, 95, 50, 100, 60),
    21: (90, 95, 50, 90, 95),
}
_MODE_FRAMES = {
    1: (420, 1200, 420, 1200, 300, 1200, 300),
    2: (420, 1200, 420, 1200, 300, 61_980, 1),
    5: (300, 1200, 300, 1200, 300, 62_220, 1),
}
_HURRY_PELLETS = {1: 20, 2: 30, 3: 40, 6: 50, 9: 60, 12: 80, 15: 100, 19: 120}


@dataclass(frozen=True)
class Level:
    """Speeds are percentages, which are also eightieths of a pixel a frame."""

    number: int
    pacman_speed: int
    ghost_speed: int
    tunnel_speed: int
    pacman_fright_speed: int
    ghost_fright_speed: int
    fright_frames: int
    hurry_pellets: int  # with this many left, Blinky speeds up and stops scattering
    mode_frames: tuple[int, ...]  # scatter, chase, scatter and so on; then chase for good
    house_pellets: tuple[int, ...]  # eaten in all before each ghost leaves, on the first life
    house_pellets_after_death: tuple[int, ...]
    idle_frames: int  # with nothing eaten for so long, the next ghost leaves


def level(number: int) -> Level:
    return Level(
        number,
        *_SPEEDS[_latest(_SPEEDS, number)],
        fright_frames=_FRIGHT_SECONDS[min(number, LAST_LEVEL) - 1] * FRAMES_PER_SECOND,
        hurry_pellets=_HURRY_PELLETS[_latest(_HURRY_PELLETS, number)],
        mode_frames=_MODE_FRAMES[_latest(_MODE_FRAMES, number)],
        house_pellets={1: (0, 0, 30, 90), 2: (0, 0, 0, 50)}.get(number, (0, 0, 0, 0)),
        house_pellets_after_death=(0, 7, 17, 32),
        idle_frames=(4 if number < 5 else 3) * FRAMES_PER_SECOND,
    )


def _latest(first_levels: Iterable[int], number: int) -> int:
    return max(first for first in first_levels if first <= number)


LEVELS = tuple(level(number) for number in range(1, LAST_LEVEL + 1))
