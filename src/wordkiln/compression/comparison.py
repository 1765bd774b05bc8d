"""A device codec's row in the comparison of them all on the chip."""

from dataclasses import asdict
from typing import Any

from wordkiln.codecs.base import Encoding
from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.targets.avr.boards import FLASH_BYTES
from wordkiln.targets.avr.measure import measure


def device_row(encoding: Encoding, *, chosen: bool) -> dict[str, Any]:
    predicted = encoding.predicted
    row = {
        "codec": encoding.codec,
        "chosen": chosen,
        "data_bytes": encoding.data_bytes,
        "predicted_flash_bytes": predicted.flash_bytes,
        "predicted_max_cycles": predicted.max_cycles,
    }
    unmeasured = asdict(predicted) | {"get_max_cycles": None, "contains_max_cycles": None}
    try:
        measurement = measure(encoding)
    except UserError as error:
        log.warning("%s was not measured, so its figures are predicted. %s", encoding.codec, error)
        note = "Not measured, for want of avr-gcc or simavr: flash and RAM are predicted."
        return row | unmeasured | {"fits": predicted.flash_bytes <= FLASH_BYTES, "note": note}
    if not measurement:
        note = (
            f"Does not fit the ATmega328P: about {predicted.flash_bytes:,} B, "
            f"where {FLASH_BYTES:,} B must hold a program too."
        )
        return row | unmeasured | {"fits": False, "note": note}
    return row | asdict(measurement.cost) | {"fits": True, "note": None}
