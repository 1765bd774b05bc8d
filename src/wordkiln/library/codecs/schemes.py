"""The five schemes of David Johnson-Davies's Conundrometer, for any lengths and alphabet."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from wordkiln.library.codecs.huffman import bits_to_bytes, canonical_code, code_lengths
from wordkiln.library.codecs.packing import Packing, read_gaps, write_gaps
from wordkiln.library.codecs.raw.codec import LAST_LETTER, mark_end
from wordkiln.library.codecs.word_list import WordList

END_OF_WORD = "\n"


@dataclass(frozen=True)
class Header:
    """What a decoder is told apart from the data, as a program would have it compiled in."""

    count: int
    packing: Packing
    letter_counts: dict[str, int]
    """It counts END_OF_WORD too where lengths are mixed."""

    @classmethod
    def of(cls, words: WordList) -> "Header":
        counts = Counter(_stream(words))
        return cls(len(words), Packing.of(words), dict(sorted(counts.items())))

    def huffman_code(self) -> dict[str, str]:
        lengths = code_lengths(self.letter_counts)
        return canonical_code({letter: max(length, 1) for letter, length in lengths.items()})


@dataclass(frozen=True)
class Scheme:
    encode: Callable[[WordList, Header], bytes]
    decode: Callable[[bytes, Header], Iterator[str]]


def _encode_raw(words: WordList, header: Header) -> bytes:
    return b"".join(map(mark_end, words.with_alphabet(header.packing.alphabet).symbols))


def _decode_raw(data: bytes, header: Header) -> Iterator[str]:
    for marked in re.findall(rb"[\x00-\x7f]*[\x80-\xff]", data):
        yield "".join(header.packing.alphabet[byte % LAST_LETTER] for byte in marked)


def _encode_pack(words: WordList, header: Header) -> bytes:
    packing = header.packing
    end = "0" * packing.bits if packing.length is None else ""
    return b"".join(
        bits_to_bytes(f"{number:0{packing.bits * len(word)}b}{end}")
        for word, number in zip(words.words, packing.pack_all(words.words), strict=True)
    )


def _decode_pack(data: bytes, header: Header) -> Iterator[str]:
    packing, bits, start = header.packing, _bits_of(data), 0
    size, length = packing.bits, packing.length
    digits = f"(.{{{size * length}}})" if length else f"((?:.{{{size}}})+?)0{{{size}}}"
    word = re.compile(digits)
    while match := word.match(bits, start):
        yield packing.unpack(int(match[1], 2))
        start = -(-match.end() // 8) * 8


def _encode_huffman(words: WordList, header: Header) -> bytes:
    return bits_to_bytes(_stream(words).translate(str.maketrans(header.huffman_code())))


def _decode_huffman(data: bytes, header: Header) -> Iterator[str]:
    letters = {bits: letter for letter, bits in header.huffman_code().items()}
    text = "".join(letters[bits] for bits in re.findall("|".join(letters), _bits_of(data)))
    if length := header.packing.length:
        return (text[number * length : (number + 1) * length] for number in range(header.count))
    return iter(text.split(END_OF_WORD)[: header.count])


def _delta(direction: int) -> Scheme:
    def encode(words: WordList, header: Header) -> bytes:
        return write_gaps(sorted(header.packing.pack_all(w[::direction] for w in words.words)))

    def decode(data: bytes, header: Header) -> Iterator[str]:
        return (header.packing.unpack(number)[::direction] for number in read_gaps(data))

    return Scheme(encode, decode)


def _stream(words: WordList) -> str:
    end = "" if words.fixed_length else END_OF_WORD
    return end.join(words.words) + end


def _bits_of(data: bytes) -> str:
    return f"{int.from_bytes(data, 'big'):0{8 * len(data)}b}"


SCHEMES = {
    "raw": Scheme(_encode_raw, _decode_raw),
    "pack": Scheme(_encode_pack, _decode_pack),
    "huffman": Scheme(_encode_huffman, _decode_huffman),
    "delta": _delta(1),
    "delta_reversed": _delta(-1),
}
