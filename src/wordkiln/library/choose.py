"""Encode a list for a target within a time limit, in a named codec or the best: `auto`."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from math import ceil
from typing import get_args

from wordkiln.core.errors import UserError, suggest
from wordkiln.core.progress import log
from wordkiln.library.codecs.catalog import Codec
from wordkiln.library.codecs.emit import with_cursor, with_overlong_strings
from wordkiln.library.codecs.encoding import Effort, Encoding
from wordkiln.library.codecs.layers.order import with_order
from wordkiln.library.codecs.layers.pages import as_stored, with_pages
from wordkiln.library.codecs.layers.subsets import with_subsets
from wordkiln.library.codecs.machine import Machine
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.catalog import DEFAULT_TARGET
from wordkiln.library.targets.target import Target

DEFAULT_MAX_LOOKUP_MS = 100
EFFORTS = get_args(Effort)

ListEncoder = Callable[[WordList], Encoding]


def encode(
    words: WordList,
    codec: str,
    max_lookup_ms: float,
    target: Target = DEFAULT_TARGET,
    effort: Effort = "best",
) -> Encoding:
    """The list in the named codec, or in the best for `auto`, with every call within the limit."""
    return encoder_for_trimming(codec, max_lookup_ms, target, effort)(words)


def encoder_for_trimming(
    codec: str, max_lookup_ms: float, target: Target = DEFAULT_TARGET, effort: Effort = "best"
) -> ListEncoder:
    """As `encode`, but the codecs keep what they have learnt from one list to the next."""
    if codec != "auto" and codec not in target.codecs:
        raise UserError(f"There is no codec '{codec}'. {suggest(codec, ['auto', *target.codecs])}")
    if effort not in EFFORTS:
        raise UserError(f"There is no effort {effort!r}. Give {' or '.join(EFFORTS)}.")
    encoder_of = cache(lambda name: _new_encoder(name, max_lookup_ms, target, effort))

    def encode_list(words: WordList) -> Encoding:
        if codec == "auto":
            encoding = _smallest(words, max_lookup_ms, target, encoder_of)
        else:
            encoding = encoder_of(codec)(words)
            if effort == "quick" and not is_quick_enough(encoding, max_lookup_ms, target):
                # A longer training may just meet the limit, so no list is refused without it.
                encoding = encode_anyway(words, codec, max_lookup_ms, target)
        check_speed(encoding, codec, max_lookup_ms, target)
        return encoding

    return encode_list


def encode_anyway(
    words: WordList,
    codec: str,
    max_lookup_ms: float,
    target: Target = DEFAULT_TARGET,
    effort: Effort = "best",
) -> Encoding:
    """The list in the named codec, which gives its fastest if it cannot keep to the limit."""
    return _new_encoder(codec, max_lookup_ms, target, effort)(words)


def is_quick_enough(
    encoding: Encoding, max_lookup_ms: float, target: Target = DEFAULT_TARGET
) -> bool:
    """Whether `get` and `contains` keep to the limit. The other functions may be slower."""
    return encoding.predicted.lookup_cycles <= target.machine.cycles(max_lookup_ms)


def check_speed(
    encoding: Encoding, codec: str, max_lookup_ms: float, target: Target = DEFAULT_TARGET
) -> None:
    """`codec` is what the user asked for, so that the remedy suits it."""
    cost = encoding.predicted
    needed, slowest = (
        ceil(target.machine.milliseconds(100 * cycles)) / 100
        for cycles in (cost.lookup_cycles, cost.max_cycles)
    )
    if is_quick_enough(encoding, max_lookup_ms, target):
        own_limit = target.codecs[encoding.codec].max_lookup_ms
        if not is_quick_enough(encoding, own_limit, target):
            log.warning(
                f"The {encoding.codec} codec cannot keep under {own_limit:g} ms for this list: a "
                f"call may take {needed:g} ms. {_way_to_keep_under(own_limit, encoding, target)}"
            )
        elif cost.max_cycles > target.machine.cycles(max_lookup_ms):
            what = "a prefix" if cost.prefix_max_cycles == cost.max_cycles else "a word's number"
            log.warning(
                f"In the {encoding.codec} codec, a search for {what} may take {slowest:g} ms for "
                f"this list, and max_lookup_ms is {max_lookup_ms:g}. If you need those searches, "
                "raise the limit or try another codec."
            )
        return
    remedy = (
        "No codec is faster, so raise the limit."
        if codec == "auto"
        else "Raise the limit, or use codec auto."
    )
    raise UserError(
        f"The {encoding.codec} codec needs {needed:g} ms a call for this list, "
        f"and max_lookup_ms is {max_lookup_ms:g}. {remedy}"
    )


def _way_to_keep_under(limit_ms: float, encoding: Encoding, target: Target) -> str:
    """Another codec is tried before it is advised. One that trains is never the quickest."""
    for name, codec in target.codecs.items():
        if name != encoding.codec and not codec.trains:
            other = encode_anyway(encoding.words, name, limit_ms, target)
            if is_quick_enough(other, limit_ms, target):
                return f"The {name} codec can: use it, with a max_lookup_ms of {limit_ms:g}."
    return "No codec can on this chip, so allow that long for a call, or use a faster chip."


def _new_encoder(name: str, max_lookup_ms: float, target: Target, effort: Effort) -> ListEncoder:
    """The codec, within its own limits, and in whatever layers a list needs."""
    codec = target.codecs[name]
    encoder = codec.new_encoder(effort)

    def encode_symbols(words: WordList, max_cycles: int, machine: Machine) -> Encoding:
        if words.max_length > codec.max_symbols:
            raise UserError(
                f"In so wide an alphabet, the longest word takes {words.max_length} symbols, and "
                f"the {name} codec holds {codec.max_symbols}. Leave out the longest words"
                + (", or use codec auto." if codec.trains else ".")
            )
        encoding = with_overlong_strings(encoder(words, max_cycles, machine), machine.prices)
        return replace(with_cursor(encoding, machine.prices), codec=name)

    layered = partial(with_subsets, partial(with_order, partial(with_pages, encode_symbols)))
    max_cycles = target.machine.cycles(min(max_lookup_ms, codec.max_lookup_ms))
    return lambda words: (layered if codec.layered else encoder)(words, max_cycles, target.machine)


def _smallest(
    words: WordList, max_lookup_ms: float, target: Target, encoder_of: Callable[[str], ListEncoder]
) -> Encoding:
    """Only predictions count, so that the choice is the same with or without a target's tools."""
    machine, max_cycles = target.machine, target.machine.cycles(max_lookup_ms)

    def rank(encoding: Encoding) -> tuple[int, int]:
        cost = encoding.predicted
        return max(0, cost.lookup_cycles - max_cycles), target.linked_bytes(cost)

    candidates = {name: codec for name, codec in target.codecs.items() if codec.in_auto}
    untrained = (name for name, codec in candidates.items() if not codec.trains)
    best = min((encoder_of(name)(words) for name in untrained), key=rank)
    for name, codec in candidates.items():
        cycles_over, flash_bytes = rank(best)
        might_win = not cycles_over and flash_bytes > codec.least_flash_bytes(machine)
        might_win &= max_cycles >= codec.least_cycles(machine)
        if codec.trains and might_win and _holds(codec, words) and codec.worth_training(words):
            best = min(best, encoder_of(name)(words), key=rank)
    return best


def _holds(codec: Codec, words: WordList) -> bool:
    return not codec.layered or as_stored(words).max_length <= codec.max_symbols
