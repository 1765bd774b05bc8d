"""Words to a library, with what it costs on its target: the work of `wordkiln embed`."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.library.choose import DEFAULT_MAX_LOOKUP_MS, encode
from wordkiln.library.codecs.emit import DEFAULT_PREFIX, Library, check_prefix, write_files
from wordkiln.library.codecs.encoding import Effort, Encoding
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.confirm import confirmed
from wordkiln.library.targets.avr.target import fits_a_mega
from wordkiln.library.targets.catalog import DEFAULT_TARGET, find_target
from wordkiln.library.targets.chip import ChipTarget
from wordkiln.library.targets.target import Figures, Measurement, Target
from wordkiln.words.load import given_words, words_as_given


@dataclass(frozen=True, kw_only=True)
class EmbeddedWords(Figures):
    """A library, and what it adds to a program on its target."""

    source: str = field(repr=False)
    header: str = field(repr=False)
    prefix: str
    target: str
    compiles_on_avr: bool
    """Whether it fits the largest AVR board, an Arduino Mega."""

    def write(self, folder: Path | str) -> None:
        """Write the source and the header, unless that would replace a file of the user's own."""
        suffixes = find_target(self.target).suffixes
        write_files(Path(folder), self.prefix, self.source, self.header, suffixes)


def embed_words(
    words: Iterable[str],
    *,
    codec: str = "auto",
    max_lookup_ms: float = DEFAULT_MAX_LOOKUP_MS,
    prefix: str = DEFAULT_PREFIX,
    exact: bool = False,
    subsets: Mapping[str, Iterable[str]] | None = None,
    target: str = DEFAULT_TARGET.name,
    clock_mhz: float | None = None,
    notice: str = "",
    effort: Effort = "best",
) -> EmbeddedWords:
    """Compress the words, in lower case, into a searchable library. Raises UserError.

    With `exact`, each word keeps its bytes and its number, and none may come twice.
    `subsets` gives names to some of the words, such as the answers of a game.
    `notice` goes in the comment at the head of both files, to say whose the words are.
    `effort="quick"` trains for a fraction of the time, for a slightly larger library.
    The library is C, or JavaScript for the target `js`. Installed tools check it and measure
    its costs. They change it only if a call proves too slow, when it is encoded again.
    """
    if not 0 < max_lookup_ms < math.inf:
        raise UserError(f"max_lookup_ms is {max_lookup_ms}. Give a number above 0, such as 5.")
    check_prefix(prefix)
    device = find_target(target, clock_mhz)
    listed = _word_list(words, subsets, exact)
    encode_within = partial(encode, listed, codec, target=device, effort=effort)

    def library_of(encoding: Encoding) -> Library:
        return device.with_notice(device.library(encoding, prefix), notice)

    encoding, measurement = confirmed(
        encode_within(max_lookup_ms),
        encode_within,
        lambda each: _measure_if_tools_are_installed(library_of(each), device),
        max_lookup_ms,
        device,
    )
    library = library_of(encoding)
    checked = _check_if_compiler_is_installed(library, device)
    bound = library.encoding.predicted
    cost = measurement.cost if measurement else bound
    # No sample of strings is sure to hold the slowest, and the prediction covers them all.
    prefix_cycles = max(cost.prefix_max_cycles, bound.prefix_max_cycles)
    if bound.prefix_max_cycles > device.machine.cycles(max_lookup_ms):
        cost, bound = replace(cost, prefix_max_cycles=0), replace(bound, prefix_max_cycles=0)
    slowest_cycles = max(cost.max_cycles, bound.max_cycles)
    return EmbeddedWords(
        source=library.source,
        header=library.header,
        words=tuple(encoding.order),
        subsets=encoding.subsets,
        prefix=prefix,
        target=target,
        codec=encoding.codec,
        flash_bytes=cost.flash_bytes,
        data_bytes=encoding.data_bytes,
        ram_bytes=cost.ram_bytes,
        find_flash_bytes=cost.find_flash_bytes,
        prefix_flash_bytes=cost.prefix_flash_bytes,
        query_ram_bytes=cost.query_ram_bytes,
        slowest_prefix_ms=device.machine.milliseconds(prefix_cycles),
        slowest_call_ms=device.machine.milliseconds(slowest_cycles),
        slowest_measured_ms=device.machine.milliseconds(cost.max_cycles) if measurement else None,
        size_measured=measurement is not None,
        time_measured=bool(measurement and measurement.every_block),
        checked=checked,
        compiles_on_avr=isinstance(device, ChipTarget) and fits_a_mega(cost.flash_bytes),
    )


def _word_list(
    words: Iterable[str], subsets: Mapping[str, Iterable[str]] | None, exact: bool
) -> WordList:
    def spelled(given: Iterable[str]) -> Iterable[str]:
        if exact and isinstance(given, set | frozenset):
            raise UserError("A set has no order for an exact list to keep. Give a list.")
        return words_as_given(given) if exact else given_words(given)

    if not isinstance(subsets, Mapping | None):
        raise UserError('Each subset needs a name, as in subsets={"answers": ["crane"]}.')
    listed = (WordList.numbered if exact else WordList.of)(spelled(words))
    for name, members in (subsets or {}).items():
        listed = listed.with_subset(name, spelled(members))
    return listed


def _check_if_compiler_is_installed(library: Library, target: Target) -> bool:
    try:
        target.check(library)
    except UserError as error:
        log.warning("The library was not checked. %s", error)
        return False
    return True


def _measure_if_tools_are_installed(library: Library, target: Target) -> Measurement | None:
    """The predictions are close, so nothing is downloaded just to confirm them."""
    if not target.has_tools():
        return None
    try:
        return target.measure(library, quick=True)
    except UserError as error:
        log.warning("The costs are predicted, not measured. %s", error)
        return None
