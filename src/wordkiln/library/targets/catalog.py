"""The one list of the targets."""

from wordkiln.core.errors import UserError, suggest
from wordkiln.library.targets.avr.target import ATMEGA32U4, ATMEGA2560, ATTINY85, AVR
from wordkiln.library.targets.cortex_m.target import CORTEX_M0
from wordkiln.library.targets.gameboy.target import GAME_BOY
from wordkiln.library.targets.js.target import JS
from wordkiln.library.targets.target import Target

CHIPS = {chip.name: chip for chip in (AVR, ATMEGA32U4, ATMEGA2560, ATTINY85, CORTEX_M0, GAME_BOY)}
TARGETS: dict[str, Target] = {**CHIPS, JS.name: JS}
DEFAULT_TARGET = AVR


def find_target(name: str, clock_mhz: float | None = None) -> Target:
    """At its usual clock, unless another is given."""
    if name not in TARGETS:
        raise UserError(f"There is no target {name!r}. {_advice(str(name))}")
    return TARGETS[name] if clock_mhz is None else TARGETS[name].clocked(clock_mhz)


def _advice(name: str) -> str:
    """People know their board's name better than its chip's."""
    for target in CHIPS.values():
        if name.lower() in [*target.boards, target.chip.lower()]:
            return f"For that, use the target {target.name}."
    return f"{suggest(name, TARGETS)} For any 32-bit board use cortex-m0."
