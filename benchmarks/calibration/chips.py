"""What is known of each chip's prices before any is measured."""

from collections.abc import Sequence

from benchmarks.calibration.counting import Price, flattened, unit_of
from benchmarks.calibration.fitting import MARGINS, Observation, fit
from wordkiln.library.targets.catalog import CHIPS
from wordkiln.library.targets.price_list import FOLDER, read_tables

PRICED = [name for name in CHIPS if (FOLDER / f"{name}.toml").is_file()]
NEURAL_PARTS = ("neural", "steps", "endings")
ASSEMBLY_SIZES = ("code_bytes", "mixed_length_code_bytes", "depth_code_bytes")


def shipped(chip: str) -> dict[Price, int]:
    return flattened(read_tables(FOLDER / f"{chip}.toml"))


def _is_assembly(price: Price) -> bool:
    """Such a price is the instructions of codecs/neural/c/decoder_avr.c added up."""
    part, name = price
    return part == "steps" or (part == "neural" and name in ASSEMBLY_SIZES)


def prices_for(
    chip: str, observations: Sequence[Observation], *, rescale: bool = False
) -> dict[Price, int]:
    present, in_assembly = shipped(chip), not CHIPS[chip].machine.prices.neural.cursor_has_frames
    exact = list(filter(_is_assembly, present)) if chip == "avr" else []
    if CHIPS[chip].rig.family == "AVR":
        # The others run the same C, with wider addresses or fewer instructions, and so no quicker.
        for price, least in shipped("avr").items():
            if unit_of(price) in MARGINS and price[0] not in NEURAL_PARTS:
                present[price] = max(present[price], least)
    return fit(observations, present, in_assembly=in_assembly, exact=exact, rescale=rescale)
