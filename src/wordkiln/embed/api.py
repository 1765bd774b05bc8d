"""Words to a C library, with what it costs on a microcontroller: the work of `wordkiln embed`."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from wordkiln.codecs.base import CYCLES_PER_MS, Encoding, WordList
from wordkiln.codecs.device import DEFAULT_MAX_LOOKUP_MS, encode
from wordkiln.codecs.emit import (
    DEFAULT_PREFIX,
    Library,
    check_prefix,
    compiles_on_avr,
    library_source,
)
from wordkiln.codecs.verify import verify
from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.targets.avr.measure import Measurement, measure
from wordkiln.targets.avr.simavr import installed_simavr
from wordkiln.targets.avr.toolchain import toolchain_on_path
from wordkiln.words.given import given_words


@dataclass(frozen=True, kw_only=True)
class EmbeddedWords:
    """A C library, and what it adds to a program on an ATmega328P at 16 MHz."""

    source: str = field(repr=False)
    header: str = field(repr=False)
    words: tuple[str, ...] = field(repr=False)
    """As the library numbers them."""
    prefix: str
    codec: str
    flash_bytes: int
    data_bytes: int
    """The part of the flash that is words, index and model."""
    ram_bytes: int
    slowest_call_ms: float
    size_measured: bool
    """If not, flash and RAM are predictions."""
    time_measured: bool
    checked: bool
    """Whether every word went through the compiled C."""
    compiles_on_avr: bool

    def write(self, folder: Path | str) -> None:
        """Write PREFIX.c and PREFIX.h, unless that would replace a file of the user's own."""
        Library(self.prefix, self.source, self.header).write(Path(folder))


def embed_words(
    words: Iterable[str],
    *,
    codec: str = "auto",
    max_lookup_ms: float = DEFAULT_MAX_LOOKUP_MS,
    prefix: str = DEFAULT_PREFIX,
) -> EmbeddedWords:
    """Compress the words, in lower case, into a searchable C library. Raises UserError.

    The C is the same whatever tools are installed. They only check it and measure its costs.
    """
    if not 0 < max_lookup_ms < math.inf:
        raise UserError(f"max_lookup_ms is {max_lookup_ms}. Give a number above 0, such as 5.")
    check_prefix(prefix)
    encoding = encode(WordList.of(given_words(words)), codec, max_lookup_ms)
    library = library_source(encoding, prefix)
    checked = _check_if_compiler_is_installed(encoding)
    measurement = _measure_if_tools_are_installed(encoding)
    cost = measurement.cost if measurement else encoding.predicted
    time_measured = bool(measurement and measurement.every_block)
    return EmbeddedWords(
        source=library.source,
        header=library.header,
        words=tuple(encoding.order),
        prefix=prefix,
        codec=encoding.codec,
        flash_bytes=cost.flash_bytes,
        data_bytes=encoding.data_bytes,
        ram_bytes=cost.ram_bytes,
        slowest_call_ms=(cost if time_measured else encoding.predicted).max_cycles / CYCLES_PER_MS,
        size_measured=measurement is not None,
        time_measured=time_measured,
        checked=checked,
        compiles_on_avr=compiles_on_avr(encoding),
    )


def _check_if_compiler_is_installed(encoding: Encoding) -> bool:
    try:
        verify(encoding)
    except UserError as error:
        log.warning("The library was not checked. %s", error)
        return False
    return True


def _measure_if_tools_are_installed(encoding: Encoding) -> Measurement | None:
    """The predictions are close, so nothing is downloaded just to confirm them."""
    if not (toolchain_on_path() and installed_simavr()):
        return None
    try:
        return measure(encoding, quick=True)
    except UserError:
        return None
