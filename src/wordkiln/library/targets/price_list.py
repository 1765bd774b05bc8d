"""Read a chip's prices from prices/NAME.toml, which `python -m benchmarks.calibration` writes."""

import tomllib
from collections.abc import Mapping
from pathlib import Path

from wordkiln.core.bundle import package_data
from wordkiln.library.codecs import machine
from wordkiln.library.codecs.machine import ChipPrices

PriceTables = Mapping[str, Mapping[str, int]]
"""As in such a file: by the part of a library, and then by the price's name."""

FOLDER = package_data("library/targets/prices")
ASSEMBLY_ROWS = 128
"""The assembly keeps a row's offset in a byte, at two bytes a row."""
PORTABLE_ROWS = 255
"""The C keeps a row's number in a byte."""
LEAST_MODEL_BYTES = 34
"""The tables of a neural library take at least this much."""


def read_tables(path: Path) -> PriceTables:
    return tomllib.loads(path.read_text("utf-8"))


def calibrated(name: str, *, in_assembly: bool, reference_cycles: int) -> ChipPrices:
    """The keywords describe the neural decoder on that chip: see `NeuralPrices`."""
    return price_list(read_tables(FOLDER / f"{name}.toml"), in_assembly, reference_cycles)


def price_list(tables: PriceTables, in_assembly: bool, reference_cycles: int) -> ChipPrices:
    steps = {name.removesuffix("_cycles"): price for name, price in tables["steps"].items()}
    neural = machine.NeuralPrices(
        steps=machine.StepPrices(**steps),
        endings=machine.EndingPrices(**tables["endings"]),
        least_flash_bytes=tables["neural"]["code_bytes"] + LEAST_MODEL_BYTES,
        cursor_has_frames=not in_assembly,
        max_rows=ASSEMBLY_ROWS if in_assembly else PORTABLE_ROWS,
        reference_cycles=reference_cycles,
        **tables["neural"],
    )
    return ChipPrices(
        letter_range=machine.LetterPrices(**tables["letter_range"]),
        letter_table={
            width: machine.LetterPrices(**tables[f"letter_table_{width}"]) for width in (1, 2, 4)
        },
        index=machine.IndexPrices(**tables["index"]),
        raw=machine.RawPrices(**tables["raw"]),
        delta_reversed=machine.DeltaPrices(**tables["delta_reversed"]),
        front_coded=machine.FrontCodedPrices(**tables["front_coded"]),
        neural=neural,
        pages=machine.PagePrices(**tables["pages"]),
        order=machine.OrderPrices(**tables["order"]),
        subsets=machine.SubsetPrices(**tables["subsets"]),
    )
