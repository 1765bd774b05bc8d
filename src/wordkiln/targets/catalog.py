"""The one list of the targets."""

from wordkiln.targets.avr.target import AVR
from wordkiln.targets.target import Target

TARGETS: dict[str, Target] = {target.name: target for target in [AVR]}
DEFAULT_TARGET = TARGETS["avr"]
