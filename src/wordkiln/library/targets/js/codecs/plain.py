"""The codecs that store text, and leave the rest of the packing to gzip."""

from itertools import count, islice, pairwise

from wordkiln.library.targets.js import prices
from wordkiln.library.targets.js.codecs.blocks import Blocks, Keys, Stored, cut
from wordkiln.library.targets.js.script import numbers, string, strings


def store_raw(keys: Keys, max_ns: int) -> Stored:
    blocks = _cut(keys, prices.RAW, max_ns)
    texts = [" ".join(keys.words[span.start : span.stop]) for span in blocks.spans]
    return _stored(keys, blocks, "raw.js", texts, "raw(texts)")


def store_front_coded(keys: Keys, max_ns: int) -> Stored:
    blocks = _cut(keys, prices.FRONT_CODED, max_ns)
    taken = {*keys.alphabet, *"\\<", *map(chr, range(0x7F, 0xA1))}
    free = (mark for mark in map(chr, count(ord("#"))) if mark not in taken)
    marks = "".join(islice(free, max(map(len, keys.words)) + 1))

    def text(span: range) -> str:
        words = keys.words[span.start : span.stop]
        kept = [0, *keys.shared[span.start + 1 : span.stop], len(words[-1])]
        steps = zip(words, pairwise(kept), strict=True)
        return "".join(word[old:] + marks[len(word) - new] for word, (old, new) in steps)

    call = f"frontCoded(texts, {string(marks)})"
    return _stored(keys, blocks, "front_coded.js", list(map(text, blocks.spans)), call)


def store_delta_reversed(keys: Keys, max_ns: int) -> Stored:
    blocks = _cut(keys, prices.DELTA_REVERSED, max_ns)
    digits = {letter: digit for digit, letter in enumerate(keys.alphabet, 1)}

    def number(word: str) -> int:
        packed = 0
        for letter in reversed(word):
            packed = packed * (len(digits) + 1) + digits[letter]
        return packed

    def text(span: range) -> str:
        numbers = sorted(map(number, keys.words[span.start : span.stop]))
        return ",".join(f"{high - low:x}" for low, high in pairwise([0, *numbers]))

    call = f"deltaReversed(texts, {string(keys.alphabet)})"
    return _stored(keys, blocks, "delta_reversed.js", list(map(text, blocks.spans)), call)


def _cut(keys: Keys, price: prices.TextPrices, max_ns: int) -> Blocks:
    word_ns = [price.word_ns + price.letter_ns * len(word) for word in keys.words]
    return cut(keys, word_ns, word_ns, max_ns)


def _stored(keys: Keys, blocks: Blocks, decoder: str, texts: list[str], call: str) -> Stored:
    script = (
        f"const starts = {strings(list(map(keys.start_of, blocks.spans)))};\n"
        f"const sizes = {numbers(map(len, blocks.spans))};\n"
        f"const readBlock = {call};\n"
    )
    return Stored(blocks, [decoder], texts, script)
