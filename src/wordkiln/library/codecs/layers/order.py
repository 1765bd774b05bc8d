"""Keep a list's own numbering, in a table from each word's number to the codec's, and one back."""

from dataclasses import replace

from wordkiln.library.codecs.encoding import Cost, Encoder, Encoding, Queries, c_source
from wordkiln.library.codecs.layers.permutation import (
    is_mostly_runs,
    places_of,
    smallest_permutation,
)
from wordkiln.library.codecs.machine import Machine
from wordkiln.library.codecs.word_list import WordList

TIME_SHARE = 10
"""A table stored as runs may take a call's time divided by this."""
RENAMES = {"words_get": "get_in_codec_order", "words_find": "find_in_codec_order"}


def with_order(encoder: Encoder, words: WordList, max_cycles: int, machine: Machine) -> Encoding:
    """Encode the words, and number them as their `numbering` does, where they have one."""
    if not words.numbering:
        return encoder(words, max_cycles, machine)
    prices, allowed = machine.prices.order, max_cycles // TIME_SHARE
    nearly_sorted = words.numbering == words.words or is_mostly_runs(
        places_of(words.numbering, words.words), allowed, prices
    )
    words = replace(words, wants_sorted=nearly_sorted)
    inner = encoder(words, max_cycles, machine)
    if tuple(inner.order) == words.numbering:
        return inner
    places = places_of(words.numbering, inner.order)
    numbers = places_of(inner.order, words.numbering)
    there = smallest_permutation("ORDER", places, allowed, prices)
    back = smallest_permutation("FILE_ORDER", numbers, allowed, prices)
    own = Cost(
        there.flash_bytes,
        prices.stack_bytes,
        get_max_cycles=there.cycles,
        find_max_cycles=back.cycles,
        find_flash_bytes=back.flash_bytes - prices.reader_code_bytes,
    )
    cost = inner.predicted + own
    if max(cost.get_max_cycles, cost.find_max_cycles) > max_cycles:
        # A codec's order does not depend on its time limit, so the tables stand.
        inner = encoder(words, max(1, max_cycles - own.max_cycles), machine)
    return replace(
        inner.wrapped(own, RENAMES, places),
        order=words.numbering,
        tables=there.tables,
        decoder=f"{there.source('number_in_codec')}\n{c_source('layers/order.c')}",
        constants=there.constants,
        queries=Queries(
            f"{back.source('number_in_file')}\n{c_source('layers/order_queries.c')}",
            back.tables,
            back.constants,
        ),
    )
