"""General compressors at their strongest, as yardsticks. None can look a word up."""

import lzma
from collections.abc import Callable, Iterable

import brotli
import pyarrow as pa
import zstandard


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


def as_text(words: Iterable[str]) -> bytes:
    return "".join(f"{word}\n" for word in words).encode()


def front_coded(words: Iterable[str]) -> bytes:
    """For each word in order, a byte that counts letters shared with the last, then the rest."""
    data = bytearray()
    previous = ""
    for word in sorted(set(words)):
        shared = 0
        while previous.startswith(word[: shared + 1]):
            shared += 1
        data += bytes([shared]) + word[shared:].encode()
        previous = word
    return bytes(data)
