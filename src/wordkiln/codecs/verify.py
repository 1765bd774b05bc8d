"""Compile a library for this machine, and check every word against the list."""

import os
import subprocess
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from wordkiln.codecs.emit import Library
from wordkiln.codecs.encoding import WrongWordError
from wordkiln.core.bundle import package_data
from wordkiln.core.errors import UserError
from wordkiln.core.progress import Progress
from wordkiln.core.tools.compiler import host_compiler

BATCH_WORDS = 5_000
WORDS_VARIED = 250
PATIENCE_SECONDS = 1_800


class HostLibrary:
    """A library built in `folder`, whose functions can be called in batches."""

    def __init__(self, library: Library, folder: Path, flags: Sequence[str] = ("-O2",)) -> None:
        self.encoding = library.encoding
        self.program = folder / "verify"
        sources = library.write_with_caller(package_data("codecs/c/verify.c"), folder)
        command = [host_compiler(), "-std=c99", *flags, "-o", str(self.program)]
        built = subprocess.run([*command, *sources], capture_output=True, errors="replace")
        if built.returncode:
            raise UserError(
                f"{command[0]} could not build the library, to check it. Set CC to a C compiler "
                f"that works. It said:\n{built.stderr[:2000]}"
            )
        if not os.access(self.program, os.X_OK):
            raise UserError(
                f"{folder.parent}: programs cannot run from here. Set TMPDIR to a folder where "
                "they can."
            )

    def get(self, indexes: Iterable[int]) -> list[str]:
        """An empty string stands for false."""
        return self._ask([b"g%d" % index for index in indexes])

    def contains(self, texts: Iterable[bytes]) -> list[bool]:
        return [reply == "1" for reply in self._ask([b"c" + text for text in texts])]

    def check(self) -> None:
        """Raises WrongWordError unless it holds each word at its number, and no near miss."""
        order, words = self.encoding.order, self.encoding.words.words
        if tuple(sorted(order)) != words:
            raise WrongWordError(f"the {self.encoding.codec} codec lost or invented a word")
        if self.encoding.words.numbering not in ((), tuple(order)):
            raise WrongWordError(f"the {self.encoding.codec} codec changed the words' numbers")
        progress = Progress(f"Checking {self.encoding.codec}", len(order))
        for start in range(0, len(order), BATCH_WORDS):
            batch = order[start : start + BATCH_WORDS]
            self._expect("words_get", batch, self.get(range(start, start + len(batch))), batch)
            found = self.contains(map(str.encode, batch))
            self._expect("words_contains", batch, found, [True] * len(batch))
            progress.advance(len(batch))
        self._expect("words_get", ["the number past the end"], self.get([len(order)]), [""])
        misses = sorted(set(self._near_misses()) - set(words))
        found = self.contains(map(str.encode, misses))
        self._expect("words_contains", misses, found, [False] * len(misses))

    def _near_misses(self) -> Iterator[str]:
        order, alphabet = self.encoding.order, self.encoding.words.alphabet
        for turn, word in enumerate([*order[:: len(order) // WORDS_VARIED + 1], order[-1]]):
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

    def _ask(self, requests: list[bytes]) -> list[str]:
        ran = subprocess.run(
            [self.program],
            input=b"".join(request + b"\0" for request in requests),
            capture_output=True,
            timeout=PATIENCE_SECONDS,
        )
        if ran.returncode or ran.stderr:
            said = ran.stderr.decode(errors="replace")
            raise WrongWordError(f"the {self.encoding.codec} decoder crashed\n{said}")
        return ran.stdout.decode(errors="replace").split("\0")[:-1]


def verify(library: Library) -> None:
    """Raises WrongWordError on any difference, and UserError if it cannot be checked here."""
    with tempfile.TemporaryDirectory() as folder:
        HostLibrary(library, Path(folder)).check()
