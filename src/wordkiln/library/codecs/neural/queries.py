"""What a neural library needs for numbers, prefixes and cursors: see c/queries.c."""

from wordkiln.library.codecs.encoding import Cost
from wordkiln.library.codecs.machine import NeuralPrices
from wordkiln.library.codecs.neural.blocks import Layout
from wordkiln.library.codecs.word_list import MAX_LENGTH, WordList

READER_BYTES = 1


def reader_constants(words: WordList, layout: Layout) -> dict[str, int]:
    data, offsets = layout.data(), [0]
    for _ in layout.blocks[1:]:
        offsets.append(offsets[-1] + data[offsets[-1] + 1])
    middle = len(offsets) // 2
    return {
        "MIDDLE_OFFSET": offsets[middle],
        "MIDDLE_NUMBER": layout.starts[middle],
        "LAST_OFFSET": offsets[-1],
        "ALL_ASCII": int(words.alphabet.isascii()),
    }


def query_cost(words: WordList, layout: Layout, prices: NeuralPrices) -> Cost:
    """A search takes the steps of `words_contains`, and a cursor at most those of `words_get`."""
    blocks = len(layout.blocks)
    # The bound for `words_contains` charges a hop for all the blocks but one.
    hop = prices.wide_counting_hop_cycles if words.index_bytes > 2 else prices.counting_hop_cycles
    hops = hop * ((blocks - 1) // 2) - prices.find_hop_cycles * (blocks - 1)
    probes = prices.counting_probe_cycles * (blocks - 1).bit_length()
    search = layout.contains_cycles + prices.query_cycles + probes + hops
    depth = min(words.max_bytes, MAX_LENGTH)
    copying = prices.copy_cycles * (depth + 1)
    reading = layout.get_cycles + prices.pause_cycles
    paused_bytes = layout.frame_bytes * prices.cursor_has_frames
    return Cost(
        find_max_cycles=search,
        prefix_max_cycles=max(search, reading) + copying,
        find_flash_bytes=prices.find_code_bytes + prices.bisect_code_bytes * (blocks > 1),
        prefix_flash_bytes=prices.prefix_code_bytes + prices.bisect_code_bytes * (blocks > 1),
        query_ram_bytes=prices.query_stack_bytes + depth + paused_bytes,
    )
