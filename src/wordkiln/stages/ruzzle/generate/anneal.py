"""Simulated annealing, in whole numbers, so that a seed gives the same board on any machine."""

from collections.abc import Callable
from random import Random

from wordkiln.stages.ruzzle.generate.appraise import Layout

CHANCE_BITS = 30


def anneal(
    layout: Layout,
    merit: Callable[[Layout], int],
    change: Callable[[Layout], Layout],
    powers: range,
    changes_a_power: int,
    should_stop: Callable[[], bool],
    rng: Random,
) -> dict[Layout, int]:
    """The merit of each board that was tried. None is appraised twice.

    A change for the worse is kept with the chance (new merit / old merit) ** power, which suits
    scores of any scale. The power rises, so the search roams at first and settles at the end.
    """
    merits = {layout: merit(layout)}
    for power in powers:
        for _ in range(changes_a_power):
            if should_stop():
                return merits
            changed = change(layout)
            if changed not in merits:
                merits[changed] = merit(changed)
            old, new = merits[layout], merits[changed]
            chance = rng.getrandbits(CHANCE_BITS)
            if new >= old or (new > 0 and new**power << CHANCE_BITS > chance * old**power):
                layout = changed
    return merits
