"""The tables, C and costs of a list that a trained network encodes."""

from itertools import accumulate

from wordkiln.library.codecs.emit import api_cost
from wordkiln.library.codecs.encoding import Cost, Encoding, FlashTable, Queries, c_source
from wordkiln.library.codecs.machine import Machine, NeuralPrices
from wordkiln.library.codecs.neural import network as formats
from wordkiln.library.codecs.neural.blocks import BlockLayout, lay_out
from wordkiln.library.codecs.neural.endings import ending_table
from wordkiln.library.codecs.neural.network import GROUP_COLUMNS, ChipNetwork, MatrixShape
from wordkiln.library.codecs.neural.stems import Stems
from wordkiln.library.codecs.word_list import MAX_LENGTH, WordList

END_OF_SYMBOLS = 0xFF
READER_BYTES = 1
WALK_C = ["decoder.c", "decoder_avr.c"]
READER_C = ["reader.c", "reader_avr.c", "bisect.c"]


def encode_stems(
    network: ChipNetwork, words: WordList, stems: Stems, max_cycles: int, machine: Machine
) -> Encoding:
    alphabet, shape = stems.whole.alphabet, network.shape
    prices = machine.prices.neural
    reads_text, api = alphabet.characters is None, Cost()
    if alphabet.characters is not None:
        words = words.with_alphabet(alphabet.characters)
        counting = Cost(prices.symbols_code_bytes, 0, prices.symbol_cycles * words.max_length)
        api = api_cost(words, machine.prices) + counting
    available = max_cycles - api.lookup_cycles
    layout = lay_out(network, stems, available, prices)
    # The other functions take a little longer, but a layout seldom uses all of its time.
    if layout.max_cycles <= available and (
        (slowest := (api + _decoder_cost(shape, words, layout, prices)).max_cycles) > max_cycles
    ):
        layout = lay_out(network, stems, layout.max_cycles - (slowest - max_cycles), prices)

    codes = bytes([0 if reads_text else END_OF_SYMBOLS]) + alphabet.codes
    blocks = layout.block_bytes()
    tables = [
        FlashTable("CODES", 1, codes, "What ends a word, then the letters in order."),
        FlashTable("CHANCES", 1, formats.CHANCES.tolist(), "Of the less likely answer, in 512ths."),
        FlashTable("HIDDEN_WEIGHTS", 1, network.hidden_bytes, "From every row to the units."),
        FlashTable("OUTPUT_WEIGHTS", 1, network.output_bytes, "From units and flags to answers."),
        FlashTable("BLOCKS", 1, b"".join(blocks), "Each is a count of words, a size, and a code."),
    ]
    if stems.rules:
        changes = ending_table(stems.rules, codes)
        tables.append(FlashTable("ENDINGS", 1, changes, "How each makes a word from a stem."))
    # The reader is in `words_get` and `words_contains` only where they need it for the endings.
    if shape.endings:
        decoder, queries = [*WALK_C, *READER_C, "endings.c"], ["endings_queries.c"]
    else:
        decoder, queries = WALK_C, [*READER_C, "sorted_queries.c"]
    return Encoding(
        codec="neural",
        words=words,
        order=layout.stems.order(),
        tables=tables,
        decoder=_source(*decoder, "api.c"),
        predicted=api + _decoder_cost(shape, words, layout, prices) + Cost.of_tables(tables),
        queries=Queries(_source(*queries, "queries.c"), reader_bytes=READER_BYTES),
        constants={
            **_constants(shape, layout, blocks),
            "ALL_ASCII": int(words.alphabet.isascii()),
            "READS_TEXT": int(reads_text),
            "END_CODE": codes[0],
        },
        block_starts=layout.places[:-1],
        reads_text=reads_text,
    )


def _source(*names: str) -> str:
    return c_source(*(f"neural/c/{name}" for name in names))


def _decoder_cost(
    shape: MatrixShape, words: WordList, layout: BlockLayout, prices: NeuralPrices
) -> Cost:
    code_bytes = (
        prices.code_bytes
        + (0 if shape.fixed_length else prices.mixed_length_code_bytes)
        + (prices.depth_code_bytes if shape.depths else 0)
    )
    ram_bytes = prices.stack_bytes + layout.frame_bytes
    walk = Cost(code_bytes, ram_bytes, layout.get_cycles, layout.contains_cycles)
    queries = _query_cost(words, layout, prices)
    if not shape.endings:
        return walk + queries
    price, longest = prices.endings, int(layout.stems.whole.lengths.max())
    # The reader is in every program, and `words_contains` searches as `words_find` does.
    return walk + Cost(
        price.code_bytes,
        price.stack_bytes + 2 * (longest + 1),
        contains_max_cycles=max(0, queries.find_max_cycles - layout.contains_cycles),
        find_max_cycles=queries.find_max_cycles,
        prefix_max_cycles=queries.prefix_max_cycles,
        find_flash_bytes=price.find_code_bytes,
        prefix_flash_bytes=price.prefix_code_bytes,
        query_ram_bytes=prices.query_stack_bytes,
    )


def _query_cost(words: WordList, layout: BlockLayout, prices: NeuralPrices) -> Cost:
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
    paused_bytes = layout.frame_bytes if prices.cursor_has_frames else 0
    bisect_bytes = prices.bisect_code_bytes if blocks > 1 else 0
    return Cost(
        find_max_cycles=search,
        prefix_max_cycles=max(search, reading) + copying,
        find_flash_bytes=prices.find_code_bytes + bisect_bytes,
        prefix_flash_bytes=prices.prefix_code_bytes + bisect_bytes,
        query_ram_bytes=prices.query_stack_bytes + depth + paused_bytes,
    )


def _constants(shape: MatrixShape, layout: BlockLayout, blocks: list[bytes]) -> dict[str, int]:
    offsets = list(accumulate(map(len, blocks[:-1]), initial=0))
    middle = len(offsets) // 2
    return {
        "UNITS": shape.units,
        "OUTPUTS": shape.columns - shape.units,
        "FIXED_LENGTH": shape.fixed_length,
        "MAX_DEPTH": int(layout.stems.whole.lengths.max()),
        "SIBLING_ROW": shape.sibling_row,
        "WORD_ROW": shape.word_row,
        "ENDING_ROW": shape.ending_row,
        "ENDING_COUNT": shape.endings,
        "LETTER_ROW": shape.letter_row,
        "DEPTH_ROW": shape.depth_row,
        "DEPTH_ROWS": shape.depths,
        "ROWS": shape.rows,
        "GROUP_COLUMNS": GROUP_COLUMNS,
        # The decoder numbers its outputs from zero, as they have a table of their own.
        "END_COLUMN": shape.end_column - shape.units,
        "LETTER_COLUMN": shape.letter_column - shape.units,
        "SIBLING_COLUMN": shape.sibling_column - shape.units,
        "ENDING_COLUMN": shape.ending_column - shape.units,
        "CHILDREN_COLUMN": shape.children_column - shape.units,
        "INPUT_LEVEL": formats.INPUT_LEVEL,
        "LAST_CHANCE": len(formats.CHANCES) - 1,
        "MIN_SPLIT": formats.MIN_SPLIT,
        "RESTART_LOGIT": formats.RESTART_LOGIT,
        "RESTART_CEILING": formats.RESTART_CEILING,
        "BLOCK_COUNT": len(layout.blocks),
        "FRAME_BYTES": layout.frame_bytes,
        "MIDDLE_OFFSET": offsets[middle],
        "MIDDLE_NUMBER": layout.places[middle],
        "LAST_OFFSET": offsets[-1],
    }
