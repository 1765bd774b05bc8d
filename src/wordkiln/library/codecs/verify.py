"""Compile a library for this machine, and check every word against the list."""

import os
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from wordkiln.core.bundle import package_data
from wordkiln.core.errors import UserError
from wordkiln.core.progress import Progress
from wordkiln.core.tools.compiler import compile_for_host
from wordkiln.library.codecs.emit import Library
from wordkiln.library.codecs.encoding import WrongWordError

BATCH_WORDS = 5_000
WORDS_VARIED = 250
WALKS = 100
INTERRUPTIONS = 4
TIMEOUT_SECONDS = 1_800
OPTIMISED_FROM_CYCLES = 50_000_000
"""To look up every word on the chip. With less to do, optimising takes longer than it saves."""


class HostLibrary:
    """A library built in `folder`, whose functions can be called in batches."""

    def __init__(self, library: Library, folder: Path, flags: Sequence[str] = ()) -> None:
        self.encoding = library.encoding
        self.program = folder / "verify"
        sources = library.write_with_caller(package_data("library/codecs/c/verify.c"), folder)
        arguments = ("-std=c99", *flags, "-o", str(self.program))
        compile_for_host(*arguments, *sources, what="the library, to check it")
        if not os.access(self.program, os.X_OK):
            raise UserError(
                f"{folder.parent}: programs cannot run from here. Set TMPDIR to a folder where "
                "they can."
            )

    def get(self, indexes: Iterable[int], subset: int = 0) -> list[str]:
        """An empty string stands for false. Subsets count from 1."""
        return self._ask(b"g%d" % subset, (b"%d" % index for index in indexes))

    def contains(self, texts: Iterable[bytes], subset: int = 0) -> list[bool]:
        return [reply == "1" for reply in self._ask(b"c%d" % subset, texts)]

    def find(self, texts: Iterable[bytes]) -> list[int | None]:
        return [int(reply) if reply else None for reply in self._ask(b"f0", texts)]

    def has_prefix(self, texts: Iterable[bytes]) -> list[bool]:
        return [reply == "1" for reply in self._ask(b"p0", texts)]

    def walk(self, prefixes: Iterable[bytes], interruptions: int = 0) -> list[list[str]]:
        """What a cursor gives for each, with other calls after each of its first few words."""
        replies = self._ask(b"w%d" % interruptions, prefixes)
        return [reply.split("\n")[:-1] for reply in replies]

    def check(self, *, quick: bool = False) -> None:
        """Raises WrongWordError unless every function is right for the words and near misses.

        A cursor reads every word in one pass, but each of the other calls decodes a block. So
        `quick` makes those only for the words at both ends of each block, and a spread of others.
        """
        order, words = self.encoding.order, self.encoding.words.words
        if tuple(sorted(order)) != words:
            raise WrongWordError(f"the {self.encoding.codec} codec lost or invented a word")
        if self.encoding.words.numbering not in ((), tuple(order)):
            raise WrongWordError(f"the {self.encoding.codec} codec changed the words' numbers")
        called = self._sample_numbers() if quick else range(len(order))
        progress = Progress(f"Checking {self.encoding.codec}", len(called))
        for start in range(0, len(called), BATCH_WORDS):
            numbers = called[start : start + BATCH_WORDS]
            batch = [order[number] for number in numbers]
            self._expect("words_get", batch, self.get(numbers), batch)
            self._expect("words_find", batch, self.find(map(str.encode, batch)), numbers)
            found = self.contains(map(str.encode, batch))
            self._expect("words_contains", batch, found, [True] * len(batch))
            progress.advance(len(batch))
        self._expect("words_get", ["the number past the end"], self.get([len(order)]), [""])
        misses = sorted(set(self._near_misses()) - set(words))
        found = self.contains(map(str.encode, misses))
        self._expect("words_contains", misses, found, [False] * len(misses))
        self._expect("words_find", misses, self.find(map(str.encode, misses)), [None] * len(misses))
        self._check_prefixes(misses)
        for number, (name, members) in enumerate(self.encoding.subsets.items(), 1):
            self._check_subset(number, name, members, misses)

    def _sample_numbers(self) -> Sequence[int]:
        count, ends = len(self.encoding.order), self.encoding.block_ends
        spread = range(0, count, count // WORDS_VARIED + 1)
        return sorted({*ends, *((end + 1) % count for end in ends), *spread})

    def _check_prefixes(self, misses: list[str]) -> None:
        words = self.encoding.words
        varied = enumerate(_spread(words.words, WORDS_VARIED))
        texts = sorted({*misses, *(word[: 1 + turn % len(word)] for turn, word in varied)})
        right = [bool(words.starting_with(text)) for text in texts]
        self._expect("words_has_prefix", texts, self.has_prefix(map(str.encode, texts)), right)
        texts = ["", *_spread(texts, WALKS)]
        for text, walked in zip(
            texts, self.walk(map(str.encode, texts), INTERRUPTIONS), strict=True
        ):
            counts = Counter(walked)
            counts.subtract(words.starting_with(text))
            for word, excess in counts.items():
                if excess:
                    raise WrongWordError(
                        f"words_next of the {self.encoding.codec} codec gave {word!r} too "
                        f"{'often' if excess > 0 else 'seldom'} for the prefix {text!r}"
                    )

    def _check_subset(
        self, number: int, name: str, members: Sequence[str], misses: list[str]
    ) -> None:
        right = [*members, ""]
        self._expect(f"words_{name}_get", right, self.get(range(len(right)), number), right)
        texts = [
            *_spread(members, BATCH_WORDS),
            *_spread(self.encoding.order, BATCH_WORDS),
            *misses,
        ]
        found, held = self.contains(map(str.encode, texts), number), set(members)
        self._expect(f"words_{name}_contains", texts, found, [text in held for text in texts])

    def _near_misses(self) -> Iterator[str]:
        order, alphabet = self.encoding.order, self.encoding.words.alphabet
        for turn, word in enumerate(_spread(order, WORDS_VARIED)):
            letter = alphabet[turn % len(alphabet)]
            yield from (word[:-1], word + letter, word[:-1] + letter, letter + word[1:])

    def _expect(
        self, function: str, words: Sequence[str], given: Sequence[object], right: Sequence[object]
    ) -> None:
        for word, answer, expected in zip(words, given, right, strict=True):
            if answer != expected:
                codec = self.encoding.codec
                raise WrongWordError(
                    f"{function} of the {codec} codec gave {answer!r} for {word!r}"
                )

    def _ask(self, request: bytes, arguments: Iterable[bytes]) -> list[str]:
        ran = subprocess.run(
            [self.program],
            input=b"".join(b"%s %s\0" % (request, argument) for argument in arguments),
            capture_output=True,
            timeout=TIMEOUT_SECONDS,
        )
        if ran.returncode or ran.stderr:
            said = ran.stderr.decode(errors="replace")
            raise WrongWordError(f"the {self.encoding.codec} decoder crashed\n{said}")
        return ran.stdout.decode(errors="replace").split("\0")[:-1]


def _spread(texts: Sequence[str], count: int) -> list[str]:
    return [*texts[:: len(texts) // count + 1], texts[-1]]


def verify(library: Library, *, quick: bool = False) -> None:
    """Raises WrongWordError on any difference, and UserError if it cannot be checked here."""
    cycles = len(library.encoding.order) * library.encoding.predicted.lookup_cycles
    flags = ["-O1"] if cycles >= OPTIMISED_FROM_CYCLES else []
    with tempfile.TemporaryDirectory() as folder:
        HostLibrary(library, Path(folder), flags).check(quick=quick)
