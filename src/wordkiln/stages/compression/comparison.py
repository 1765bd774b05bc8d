"""A device codec's row in the comparison of them all on their target."""

from dataclasses import asdict, replace
from functools import partial

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.core.tables import Row
from wordkiln.library.choose import encode
from wordkiln.library.codecs.encoding import Cost, Encoding
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.confirm import confirmed
from wordkiln.library.targets.chip import ChipTarget
from wordkiln.library.targets.target import Measurement, Target

PROBE_BYTES = 1_500
"""More than the program round a library takes, so with this much to spare the fault is RAM's."""


def device_row(encoding: Encoding, target: Target, *, chosen: bool) -> Row:
    return _measured_row(encoding, target, chosen)[0]


def confirmed_choice(
    chosen: Encoding, max_lookup_ms: float, target: Target
) -> tuple[Encoding, Row]:
    """What `auto` chose, or its choice for a tighter limit if that proves too slow, and its row."""
    rows = []

    def measure(encoding: Encoding) -> Measurement | None:
        row, measurement = _measured_row(encoding, target, chosen=True)
        rows.append(row)
        return measurement

    # A codec may have added spare letters to the alphabet.
    words = replace(WordList.of(chosen.order), subsets=chosen.words.subsets)
    again = partial(encode, words, "auto", target=target)
    return confirmed(chosen, again, measure, max_lookup_ms, target)[0], rows[-1]


def _measured_row(
    encoding: Encoding, target: Target, chosen: bool
) -> tuple[Row, Measurement | None]:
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
        return row | unmeasured | {"fits": True, "note": note}, None
    try:
        measurement = target.measure(target.library(encoding))
    except UserError as error:
        log.warning("%s was not measured, so its figures are predicted. %s", encoding.codec, error)
        tools = " or ".join(target.tools)
        note = f"Not measured, for want of {tools}: flash and RAM are predicted."
        fits = predicted.flash_bytes <= target.machine.flash_bytes
        return row | unmeasured | {"fits": fits, "note": note}, None
    if not measurement:
        note = (
            f"Does not fit the {target.chip}: about {predicted.flash_bytes:,} B, "
            f"where {target.machine.flash_bytes:,} B must hold a program too."
        )
        if predicted.flash_bytes + PROBE_BYTES < target.machine.flash_bytes:
            note = f"Does not fit the {target.chip}: about {predicted.ram_bytes:,} B of RAM."
        return row | unmeasured | {"fits": False, "note": note}, None
    return row | _cost_columns(measurement.cost, timed=True) | {
        "fits": True,
        "note": None,
    }, measurement


def _cost_columns(cost: Cost, *, timed: bool) -> dict[str, int | None]:
    """A time is null where no such call was tried."""
    return {
        name: None if name.endswith("_cycles") and not (timed and value) else value
        for name, value in asdict(cost).items()
    }
