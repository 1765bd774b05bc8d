"""The rows of the size report."""

import lzma
from collections.abc import Callable, Iterable, Iterator, Mapping

import brotli
import pyarrow as pa
import zstandard

from wordkiln.core.tables import Row
from wordkiln.library.codecs.blocks import shared_starts
from wordkiln.library.codecs.catalog import CODECS, Codec
from wordkiln.library.codecs.encoding import Encoding, WrongWordError
from wordkiln.library.codecs.layers.pages import as_stored
from wordkiln.library.codecs.schemes import END_OF_WORD, SCHEMES, Header
from wordkiln.library.codecs.word_list import WordList

DESCRIPTIONS = {
    "pack": "the fewest whole bits a letter, each word rounded up to bytes",
    "huffman": "an optimal letter code, its table apart",
    "delta": "gaps between the sorted packed words, in 7-bit chunks",
} | {name: codec.description for name, codec in CODECS.items()}


def _xz(data: bytes) -> bytes:
    # As `xz -9e`, without 674 MB of memory for a dictionary that the data would not fill.
    strongest = {"preset": 9 | lzma.PRESET_EXTREME, "dict_size": max(len(data), 1 << 20)}
    return lzma.compress(data, filters=[{"id": lzma.FILTER_LZMA2, **strongest}])


ARCHIVERS: dict[str, Callable[[bytes], bytes]] = {
    # Arrow's zlib is pinned. Python's is the system's, and its bytes vary.
    "gzip": lambda data: pa.Codec("gzip", 9).compress(data, asbytes=True),
    "xz": _xz,
    "brotli": lambda data: bytes(brotli.compress(data, quality=11)),
    "zstd": lambda data: zstandard.compress(data, 22),
}
"""General compressors at their strongest, as yardsticks. None can look a word up."""


def front_coded(words: Iterable[str]) -> bytes:
    """For each word in order, a byte that counts letters shared with the last, then the rest."""
    ordered = sorted(set(words))
    pairs = zip(ordered, shared_starts(ordered), strict=True)
    return b"".join(bytes([shared]) + word[shared:].encode() for word, shared in pairs)


def size_rows(
    words: WordList, encodings: Iterable[Encoding], codecs: Mapping[str, Codec] = CODECS
) -> Iterator[Row]:
    """Each scheme is decoded again, and a difference raises WrongWordError."""

    def row(codec: str, kind: str, size: int, description: str) -> Row:
        sizes = {"data_bytes": size, "bits_per_word": 8 * size / len(words)}
        return {"codec": codec, "kind": kind, **sizes, "description": description}

    data = {}
    for name, scheme in SCHEMES.items():
        # A byte is too small for a letter of every alphabet.
        given = as_stored(words) if name == "raw" else words
        header = Header.of(given)
        data[name] = scheme.encode(given, header)
        if tuple(sorted(scheme.decode(data[name], header))) != given.words:
            raise WrongWordError(f"the {name} scheme did not give the list back")
        yield row(name, "scheme", len(data[name]), DESCRIPTIONS[name])
    for encoding in encodings:
        if encoding.codec not in SCHEMES:
            description = codecs[encoding.codec].description
            yield row(encoding.codec, "device", encoding.data_bytes, description)

    text = "".join(f"{word}\n" for word in words.words).encode()
    forms = {
        "front-coded": front_coded(words.words),
        "spelled backwards and front-coded": front_coded(word[::-1] for word in words.words),
        "in the delta scheme": data["delta"],
        "in the delta_reversed scheme": data["delta_reversed"],
    }
    for name, compress in ARCHIVERS.items():
        yield row(name, "reference", len(compress(text)), f"{name} of the sorted text file")
        size, form = min((len(compress(prepared)), form) for form, prepared in forms.items())
        yield row(f"{name}_prepared", "reference", size, f"{name} of the list {form}")


def huffman_rows(words: WordList) -> Iterator[Row]:
    header = Header.of(words)
    for letter, code in header.huffman_code().items():
        name = "<end>" if letter == END_OF_WORD else letter
        yield {"letter": name, "count": header.letter_counts[letter], "code": code}
