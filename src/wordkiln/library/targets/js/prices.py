"""What the decoders' work costs in V8, once it has compiled them, on a recent desktop processor.

Times are above what was measured. No price can hold for every device and every pause of the
garbage collector, so the codecs' own limits leave most of a frame spare.
"""

from dataclasses import dataclass

from wordkiln.library.codecs.encoding import Cost


@dataclass(frozen=True)
class TextPrices:
    word_ns: int
    letter_ns: int


CALL_NS = 5_000
"""To find a block, and a word in it."""
RAW = TextPrices(word_ns=60, letter_ns=4)
FRONT_CODED = TextPrices(word_ns=120, letter_ns=20)
DELTA_REVERSED = TextPrices(word_ns=800, letter_ns=200)

# In `neural`, for each node of the trie.
NODE_NS = 800
NODE_UNIT_NS = 36
NODE_LETTER_NS = 48
"""For each letter of the alphabet."""

KEPT_WORD_BYTES = 48
"""For each word of a block that is kept, besides its letters."""
BLOCK_BYTES = 96
ROW_TABLE_BYTES = 1 << 17
WEIGHT_BYTES = 3


def module_cost(gzipped_bytes: int, ram_bytes: int, slowest_block_ns: int) -> Cost:
    """Any call, and any step through a prefix's words, decodes at most one block."""
    slowest_ns = CALL_NS + slowest_block_ns
    return Cost(
        flash_bytes=gzipped_bytes,
        ram_bytes=ram_bytes,
        get_max_cycles=slowest_ns,
        contains_max_cycles=slowest_ns,
        find_max_cycles=slowest_ns,
        prefix_max_cycles=slowest_ns,
    )
