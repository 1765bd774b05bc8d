"""Prices on the AVRs that do not run the same instructions as an ATmega328P.

docs/internals/costs.md says how they were found.
"""

from dataclasses import replace

from wordkiln.library.codecs.machine import Step
from wordkiln.library.targets.avr.prices import PRICES as NEAR
from wordkiln.library.targets.scaling import Rates, portable, scaled

_FAR = Rates(cycles=2.0, code=1.2, stack=1.5)
FAR_PRICES = scaled(
    NEAR,
    _FAR,
    raw=scaled(NEAR.raw, _FAR, code_bytes=278, index_code_bytes=318),
    delta_reversed=scaled(
        NEAR.delta_reversed, _FAR._replace(cycles=1.65), code_bytes=463, index_code_bytes=220
    ),
    front_coded=scaled(NEAR.front_coded, _FAR, code_bytes=659, index_code_bytes=260),
    neural=scaled(
        NEAR.neural,
        Rates(cycles=1.6, code=1.2, stack=1.8),
        step_cycles=scaled(NEAR.neural, _FAR._replace(cycles=1.1)).step_cycles,
        unhurried_cycles=1_760_000,
        find_code_bytes=100,
        prefix_code_bytes=600,
        bisect_code_bytes=190,
        endings=scaled(NEAR.neural.endings, Rates(cycles=1.6, code=1.45, stack=1.8)),
    ),
    pages=scaled(NEAR.pages, _FAR._replace(cycles=1.25, code=1.0)),
)
"""Of the ATmega2560, where an address in flash has three bytes."""

NO_MULTIPLIER_PRICES = replace(
    NEAR,
    front_coded=replace(NEAR.front_coded, multiply_cycles=140),
    neural=portable(
        NEAR.neural,
        Rates(cycles=2.5, code=2.15, stack=2),
        prefix_code_bytes=420,
        endings=scaled(NEAR.neural.endings, Rates(cycles=1.5, code=0.8, stack=1)),
        steps={
            Step.START: 500,
            Step.BIT: 32,
            Step.DECISION: 220,
            Step.OUTPUT_GROUP: 150,
            Step.HIDDEN_GROUP: 150,
            Step.ROW: 192,
            Step.CANDIDATE: 32,
            Step.RESTART: 6,
            Step.CHOSEN: 64,
            Step.COMMONER_LETTER: 12,
            Step.CHILD: 84,
            Step.INPUT: 18,
            Step.ZERO_UNIT: 9,
            Step.ACTIVE_UNIT: 14,
            Step.FLAG: 28,
            Step.LEAVE: 38,
            Step.WORD: 20,
        },
        unhurried_cycles=8_000_000,
    ),
    order=replace(NEAR.order, call_cycles=NEAR.order.call_cycles + 200),
)
"""Of the ATtiny85, where the neural decoder is C."""
