"""The one list of the targets."""

from wordkiln.core.errors import UserError, suggest
from wordkiln.targets.avr.target import AVR
from wordkiln.targets.target import Target

TARGETS: dict[str, Target] = {
    "avr": AVR,
}
DEFAULT_TARGET = AVR


def find_target(name: str, clock_mhz: float | None = None) -> Target:
    """At its usual clock, unless another is given."""
    if name not in TARGETS:
        raise UserError(f"There is no target '{name}'. {suggest(name, TARGETS)}")
    return TARGETS[name] if clock_mhz is None else TARGETS[name].clocked(clock_mhz)
