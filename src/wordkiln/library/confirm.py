"""Hold a library to its time limit in the simulator, and encode it again if it fails.

The prices cover the compilers that they were calibrated with, so this is for any other.
"""

from collections.abc import Callable
from dataclasses import asdict

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.library.codecs.encoding import Encoding
from wordkiln.library.targets.chip import ChipTarget
from wordkiln.library.targets.target import Measurement, Target, time_text

MAX_RETRIES = 3
SPARE = 0.03
"""The share of the limit that a new try leaves unused, as the slowest call may not be found."""


def confirmed(
    encoding: Encoding,
    encode_within: Callable[[float], Encoding],
    measure: Callable[[Encoding], Measurement | None],
    max_lookup_ms: float,
    target: Target,
) -> tuple[Encoding, Measurement | None]:
    """The encoding, or one from a tighter limit, of which no measured call passes the limit.

    `encode_within` takes milliseconds. Raises UserError if no limit is tight enough.
    """
    for retries_left in range(MAX_RETRIES, -1, -1):
        measurement = measure(encoding)
        # Only a simulator's times are the same at each run.
        if not (measurement and isinstance(target, ChipTarget)):
            return encoding, measurement
        limit_ms = _limit_kept(encoding, max_lookup_ms, target)
        limit = target.machine.cycles(limit_ms)
        bounds, measured = asdict(encoding.predicted), asdict(measurement.cost)
        # Where a bound is itself over the limit, the user has had a warning.
        broken = [
            (measured[name], bound)
            for name, bound in bounds.items()
            if name.endswith("_cycles") and bound <= limit < measured[name]
        ]
        if not broken:
            return encoding, measurement
        slowest = time_text(target.machine.milliseconds(max(broken)[0]))
        fault = (
            f"As this machine's {target.tools[0]} builds it, the {encoding.codec} codec takes "
            f"{slowest} a call for this list, and the limit is {limit_ms:g} ms."
        )
        if not retries_left:
            break
        log.warning("%s Encoding it again, to be quicker.", fault)
        share = min(bound / cycles for cycles, bound in broken)
        try:
            encoding = encode_within(limit_ms * share * (1 - SPARE))
        except UserError:
            break
    raise UserError(
        f"{fault} It cannot be made quick enough. Raise the limit, or try another codec."
    )


def _limit_kept(encoding: Encoding, max_lookup_ms: float, target: Target) -> float:
    """The user's limit, or the codec's own where that is lower and its bound keeps to it."""
    own_ms = target.codecs[encoding.codec].max_lookup_ms
    keeps_own = encoding.predicted.lookup_cycles <= target.machine.cycles(own_ms)
    return min(max_lookup_ms, own_ms) if keeps_own else max_lookup_ms
