"""A device codec's row in the comparison of them all on their target."""

from dataclasses import asdict

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.core.tables import Row
from wordkiln.library.codecs.encoding import Cost, Encoding
from wordkiln.library.targets.chip import ChipTarget
from wordkiln.library.targets.target import Target

PROBE_BYTES = 1_500
"""More than the program round a library takes, so with this much to spare the fault is RAM's."""


def device_row(encoding: Encoding, target: Target, *, chosen: bool) -> Row:
    predicted = encoding.predicted
    row = {
        "codec": encoding.codec,
        "chosen": chosen,
        "data_bytes": encoding.data_bytes,
        "predicted_flash_bytes": predicted.flash_bytes,
        "predicted_max_cycles": predicted.max_cycles,
    }
    unmeasured = _cost_columns(predicted, timed=False)
    if not isinstance(target, ChipTarget):
        note = "Not timed, since a clock differs from run to run. wordkiln embed times a library."
        return row | unmeasured | {"fits": True, "note": note}
    try:
        measurement = target.measure(target.library(encoding))
    except UserError as error:
        log.warning("%s was not measured, so its figures are predicted. %s", encoding.codec, error)
        tools = " or ".join(target.tools)
        note = f"Not measured, for want of {tools}: flash and RAM are predicted."
        fits = predicted.flash_bytes <= target.machine.flash_bytes
        return row | unmeasured | {"fits": fits, "note": note}
    if not measurement:
        note = (
            f"Does not fit the {target.chip}: about {predicted.flash_bytes:,} B, "
            f"where {target.machine.flash_bytes:,} B must hold a program too."
        )
        if predicted.flash_bytes + PROBE_BYTES < target.machine.flash_bytes:
            note = f"Does not fit the {target.chip}: about {predicted.ram_bytes:,} B of RAM."
        return row | unmeasured | {"fits": False, "note": note}
    return row | _cost_columns(measurement.cost, timed=True) | {"fits": True, "note": None}


def _cost_columns(cost: Cost, *, timed: bool) -> dict[str, int | None]:
    """A time is null where no such call was tried."""
    return {
        name: None if name.endswith("_cycles") and not (timed and value) else value
        for name, value in asdict(cost).items()
    }
