"""What the decoders cost on a Cortex-M0. docs/internals/costs.md says how these were found."""

from wordkiln.library.codecs.machine import Step
from wordkiln.library.targets.avr.prices import PRICES as AVR
from wordkiln.library.targets.scaling import Rates, portable, scaled

_RATES = Rates(cycles=1.1, code=0.6, stack=3.2)
# The core cannot divide, so an index brings in a routine for that.
_DIVISION_BYTES = 280

PRICES = scaled(
    AVR,
    _RATES,
    index=scaled(AVR.index, _RATES, wide_index_code_bytes=0, scan_code_bytes=_DIVISION_BYTES + 100),
    raw=scaled(AVR.raw, _RATES, code_bytes=156, index_code_bytes=_DIVISION_BYTES + 130),
    delta_reversed=scaled(
        AVR.delta_reversed,
        _RATES,
        code_bytes=372,
        index_code_bytes=_DIVISION_BYTES + 90,
        convert_bit_cycles=22,
    ),
    front_coded=scaled(
        AVR.front_coded,
        _RATES._replace(cycles=1.0),
        code_bytes=346,
        index_code_bytes=_DIVISION_BYTES + 100,
    ),
    neural=portable(
        AVR.neural,
        Rates(cycles=2, code=1.37, stack=4.8),
        prefix_code_bytes=310,
        endings=scaled(AVR.neural.endings, Rates(cycles=1.5, code=0.8, stack=2)),
        steps={
            Step.START: 450,
            Step.BIT: 24,
            Step.DECISION: 53,
            Step.OUTPUT_GROUP: 84,
            Step.HIDDEN_GROUP: 132,
            Step.ROW: 29,
            Step.CANDIDATE: 24,
            Step.RESTART: 6,
            Step.CHOSEN: 50,
            Step.COMMONER_LETTER: 11,
            Step.CHILD: 56,
            Step.INPUT: 6,
            Step.ZERO_UNIT: 2,
            Step.ACTIVE_UNIT: 7,
            Step.FLAG: 28,
            Step.LEAVE: 24,
            Step.WORD: 18,
        },
        unhurried_cycles=1_800_000,
    ),
    subsets=scaled(AVR.subsets, _RATES._replace(code=0.9)),
    pages=scaled(AVR.pages, _RATES._replace(cycles=0.7)),
)
