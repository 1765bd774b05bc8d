"""The result tables of the compression stage."""

import pyarrow as pa

from wordkiln.core.tables import Table, column

SIZES = Table(
    "compression/NAME/sizes.parquet",
    "The size of the word list in each codec, without the decoder.",
    [
        column("codec", pa.string(), "The codec's name."),
        column(
            "kind",
            pa.string(),
            "`device` for a searchable format, with its index and model; `scheme` for a simple "
            "code with no index; `reference` for a general compressor, with no random access.",
        ),
        column("data_bytes", pa.int64(), "The size of the compressed list."),
        column("bits_per_word", pa.float64(), "Eight times data_bytes, over the number of words."),
        column("description", pa.string(), "What was stored."),
    ],
)

HUFFMAN = Table(
    "compression/NAME/huffman.parquet",
    "The optimal letter code of the huffman scheme, shortest code first.",
    [
        column(
            "letter", pa.string(), "A letter, or `<end>` for a word's end if lengths are mixed."
        ),
        column("count", pa.int64(), "How often it occurs in the list."),
        column("code", pa.string(), "Its bits, in a canonical Huffman code."),
    ],
)

DEVICE = Table(
    "compression/NAME/device.parquet",
    "Each codec as a library on its target, which is a simulated ATmega328P by default.",
    [
        column("codec", pa.string(), "The codec's name."),
        column("chosen", pa.bool_(), "Whether `auto` picks it, and so it is in words.c."),
        column(
            "fits",
            pa.bool_(),
            "Whether it fits the chip. If not, flash and RAM are predictions and cycles are null.",
        ),
        column("flash_bytes", pa.int64(), "What it adds to a program: data, index and decoder."),
        column("data_bytes", pa.int64(), "The part of that which is words, index and model."),
        column("ram_bytes", pa.int64(), "Static data and peak stack."),
        column("get_max_cycles", pa.int64(), "The slowest words_get tried.", nullable=True),
        column(
            "contains_max_cycles", pa.int64(), "The slowest words_contains tried.", nullable=True
        ),
        column("find_max_cycles", pa.int64(), "The slowest words_find tried.", nullable=True),
        column(
            "prefix_max_cycles",
            pa.int64(),
            "The slowest words_has_prefix, words_start or words_next tried.",
            nullable=True,
        ),
        column(
            "subset_max_cycles", pa.int64(), "The slowest call of a subset tried.", nullable=True
        ),
        column("find_flash_bytes", pa.int64(), "What calling words_find adds to flash_bytes."),
        column("prefix_flash_bytes", pa.int64(), "What the functions for prefixes add to that."),
        column(
            "query_ram_bytes",
            pa.int64(),
            "What words_find, the functions for prefixes and one cursor add to ram_bytes.",
        ),
        column("predicted_flash_bytes", pa.int64(), "The predicted flash, by which `auto` chose."),
        column(
            "predicted_max_cycles",
            pa.int64(),
            "The most of the target's cycles that any call can take, by which `auto` chose.",
        ),
        column("note", pa.string(), "Why it does not fit, or was not measured.", nullable=True),
    ],
    added=(
        "find_max_cycles",
        "prefix_max_cycles",
        "subset_max_cycles",
        "find_flash_bytes",
        "prefix_flash_bytes",
        "query_ram_bytes",
    ),
)
