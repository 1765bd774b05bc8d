"""Check a library's C under the sanitizers, against Python's sets."""

import itertools
import random
from collections import defaultdict

from wordkiln.library.choose import encode_anyway
from wordkiln.library.codecs.verify import HostLibrary
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.avr.target import AVR

WARNINGS = ["-Wall", "-Wextra", "-Wshadow", "-pedantic", "-Werror"]
# A trap takes half as long to build as a message does. conftest.py has its place reported.
SANITIZED = ["-fsanitize=address,undefined", "-fsanitize-undefined-trap-on-error", *WARNINGS]
STRICT = ("-Wall", "-Wextra", "-Wconversion", "-pedantic", "-Werror")
BAD_UTF8 = [b"\x80", b"\xff", b"\xc3", b"\xe2\x82", b"\xf0\x9f\x98", b"\xc1\xa1", b"\xed\xa0\x80"]


def hostile_strings(words):
    chance = random.Random(1)
    yield from (b"", b"a" * 65, b"\x80" * 300, b"\xc3" + b"\xa9" * 300, *BAD_UTF8)
    yield from (bytes([byte]) for byte in range(1, 256))
    yield from (chance.randbytes(chance.randint(1, 9)).replace(b"\0", b"a") for _ in range(100))
    for word in map(str.encode, chance.sample(words, min(len(words), 30))):
        yield from (word[:cut] for cut in range(len(word) + 1))
        yield from (word + bad for bad in BAD_UTF8)
        yield from (bad + word for bad in BAD_UTF8)
        yield from (word.upper(), word + b" ", word[::-1], word * 2, word * 257)
        yield word + word[-1:] * 256  # a length that wraps round in a byte
    alphabet = sorted(set("".join(words)))[:3]
    for length in range(1, 5):
        yield from ("".join(text).encode() for text in itertools.product(alphabet, repeat=length))


def check_library(codec, words, max_lookup_ms, folder):
    encoding = encode_anyway(WordList.of(words), codec, max_lookup_ms, effort="quick")
    library = HostLibrary(AVR.library(encoding), folder, SANITIZED)
    *given_back, past_the_end, far_past = library.get([*range(len(words) + 1), 65_535])
    assert sorted(given_back) == sorted(words)
    assert given_back == list(encoding.order)
    assert past_the_end == far_past == ""
    members = set(map(str.encode, words))
    strings = [*members, *hostile_strings(words)]
    found = {text for text, held in zip(strings, library.contains(strings), strict=True) if held}
    assert found == members
    numbers = {word.encode(): number for number, word in enumerate(given_back)}
    assert library.find(strings) == list(map(numbers.get, strings))
    completions = defaultdict(list)
    for word in sorted(words):
        for length in range(len(word) + 1):
            completions[word[:length].encode()].append(word)
    strings = sorted(set(strings))
    assert library.has_prefix(strings) == [text in completions for text in strings]
    walked = library.walk(strings, interruptions=3)
    assert list(map(sorted, walked)) == [completions[text] for text in strings]
