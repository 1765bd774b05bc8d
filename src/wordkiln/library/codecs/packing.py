"""Words as numbers, and sorted numbers as gaps, after David Johnson-Davies's Conundrometer."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from string import ascii_lowercase

from wordkiln.library.codecs.word_list import WordList

CHUNK_BITS = 7
LAST_CHUNK = 1 << CHUNK_BITS


@dataclass(frozen=True)
class Packing:
    """A word as digits of `bits` bits, with its first letter highest.

    In a list of one `length` the first letter of the alphabet is 0. Where lengths are mixed
    (`length` is None) it is 1, so that a number's size shows how many letters it has.
    """

    alphabet: str
    length: int | None

    @classmethod
    def of(cls, words: WordList) -> "Packing":
        english = set(words.alphabet) <= set(ascii_lowercase)
        alphabet = ascii_lowercase if english else words.alphabet
        return cls(alphabet, words.max_length if words.fixed_length else None)

    @property
    def first_digit(self) -> int:
        return int(self.length is None)

    @property
    def bits(self) -> int:
        return max(1, (len(self.alphabet) - 1 + self.first_digit).bit_length())

    def pack_all(self, words: Iterable[str]) -> list[int]:
        digits = {
            ord(letter): f"{symbol + self.first_digit:0{self.bits}b}"
            for symbol, letter in enumerate(self.alphabet)
        }
        return [int(word.translate(digits), 2) for word in words]

    def unpack(self, number: int) -> str:
        bits, first = self.bits, self.first_digit
        length = self.length or -(-number.bit_length() // bits)
        shifts = range(bits * (length - 1), -1, -bits)
        return "".join(self.alphabet[(number >> shift) % (1 << bits) - first] for shift in shifts)


def chunk_count(number: int) -> int:
    return -(-number.bit_length() // CHUNK_BITS) or 1


def write_gaps(rising: Iterable[int]) -> bytes:
    """Each number less the one before, in 7-bit chunks: highest first, top bit set on the last."""
    data = bytearray()
    previous = 0
    for number in rising:
        gap, previous = number - previous, number
        for shift in range(CHUNK_BITS * (chunk_count(gap) - 1), -1, -CHUNK_BITS):
            data.append((gap >> shift) % LAST_CHUNK)
        data[-1] |= LAST_CHUNK
    return bytes(data)


def read_gaps(data: bytes) -> Iterator[int]:
    number = gap = 0
    for byte in data:
        gap = gap << CHUNK_BITS | byte % LAST_CHUNK
        if byte & LAST_CHUNK:
            number, gap = number + gap, 0
            yield number
