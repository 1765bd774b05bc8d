"""`wordkiln embed`: a word file to a library, with what it costs on its target."""

import argparse
import math
import os
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.library.api import EmbeddedWords, embed_words
from wordkiln.library.choose import DEFAULT_MAX_LOOKUP_MS, EFFORTS
from wordkiln.library.codecs.catalog import CODECS
from wordkiln.library.codecs.emit import DEFAULT_PREFIX, check_prefix, check_replaceable
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.catalog import DEFAULT_TARGET, TARGETS, find_target
from wordkiln.library.targets.target import Fact
from wordkiln.words.language import add_language_flag, load_language
from wordkiln.words.licences import if_from_lexicon, notices_beside, stated_in
from wordkiln.words.load import add_word_file_flags, read_exact, read_in_order, read_options
from wordkiln.words.tables import DICTIONARY

LETTERS_SHOWN = 64


def main(arguments: list[str]) -> int:
    options = _parser().parse_args(arguments)
    folder, prefix = options.output, options.prefix
    check_prefix(prefix)
    target = find_target(options.target, options.clock_mhz)
    listed = _read(options.words, options)
    # Checked here too, so that a refusal names the file.
    words = (WordList.numbered if options.exact else WordList.of)(listed, f"{options.words}:")
    for name, file in options.subset:
        words = words.with_subset(name, _read(file, options), f"{file}:")
    notice, advice = _licences(options)
    try:
        _check_writable(folder, prefix, target.suffixes)
        library = embed_words(
            listed,
            codec=options.codec,
            max_lookup_ms=options.max_lookup_ms,
            prefix=prefix,
            exact=options.exact,
            subsets=words.subsets,
            target=options.target,
            clock_mhz=options.clock_mhz,
            notice=notice,
            effort=options.effort,
        )
        library.write(folder)
    except OSError as error:
        raise UserError(
            f"{error.filename or folder}: cannot be written ({error.strerror}). "
            "Give -o a folder that you can write to."
        ) from None

    print("Wrote", " and ".join(f"{folder / prefix}{suffix}" for suffix in target.suffixes))
    for label, text in [*_contents(words, library), *target.describe(library)]:
        print(f"  {label:<15} {text}")
    print(f"  {'Licence':<15}", f"\n  {'':<15} ".join(advice.strip().splitlines()))
    if library.words != tuple(listed):
        log.warning(
            "%s does not number the words as %s does. If the numbers matter, use --exact.",
            *(target.function_name(prefix, "get"), options.words),
        )
    if folder.resolve().name == "lib" and (folder.resolve().parent / "platformio.ini").is_file():
        log.warning("PlatformIO looks only in the folders inside lib/. Use -o %s", folder / prefix)
    return 0


def _licences(options: argparse.Namespace) -> tuple[str, str]:
    """What the head of each file says of the words, and what the user is told."""
    if notices := notices_beside(options.words):
        notice = stated_in([notices])
        return notice, f"{notice}\nThe code is under the MIT licence. Pass on {notices}"
    notice = if_from_lexicon(load_language(options.language))
    return notice, (
        "The code is under the MIT licence. That of the words is unknown, since the file is not "
        "a dictionary among wordkiln's results.\n"
    ) + (notice or "If they came from `wordkiln words`, see docs/languages.md#licences")


def _read(file: Path, options: argparse.Namespace) -> list[str]:
    """The words in the file's order, with any repeats."""
    if file.suffix == ".parquet" and notices_beside(file):
        return DICTIONARY.read(file, "word")["word"]
    language, reading = load_language(options.language), read_options(options)
    if file.suffix.lower() != options.words.suffix.lower():
        # The list may be a table, and its subset a plain file.
        reading = reading._replace(column=None)
    if options.exact:
        return read_exact(file, reading)
    entries = read_in_order(file, reading, punctuation=True, language=language)
    return [word for word, _ in entries]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wordkiln embed",
        description="Compress a word list into a searchable library: C for a microcontroller, "
        "or JavaScript for the web.",
    )
    parser.add_argument("words", type=Path, metavar="WORDS", help="a word list in any form")
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="DIR", help="the folder to write to"
    )
    parser.add_argument(
        "--target",
        default=DEFAULT_TARGET.name,
        metavar="NAME",
        help=f"what it will run on: {', '.join(TARGETS)} (default: %(default)s)",
    )
    parser.add_argument(
        "--clock-mhz",
        type=_positive,
        metavar="N",
        help="the chip's clock, if it is not the target's usual one",
    )
    parser.add_argument(
        "--codec",
        default="auto",
        metavar="NAME",
        help=f"auto, {', '.join(CODECS)} (default: auto, the least flash within the limit)",
    )
    parser.add_argument(
        "--max-lookup-ms",
        type=_positive,
        default=DEFAULT_MAX_LOOKUP_MS,
        metavar="N",
        help="the longest that a call may take on the target (default: %(default)s)",
    )
    parser.add_argument(
        "--effort",
        choices=EFFORTS,
        default="best",
        help="quick trains for a fraction of the time, for a slightly larger library "
        "(default: %(default)s)",
    )
    parser.add_argument(
        "--prefix",
        default=DEFAULT_PREFIX,
        metavar="NAME",
        help="write NAME.c and NAME.h, with NAME_get and NAME_contains (default: %(default)s)",
    )
    parser.add_argument(
        "--exact",
        action="store_true",
        help="keep each word's bytes and its number in the file, as a pass-phrase list needs",
    )
    parser.add_argument(
        "--subset",
        type=_named_file,
        action="append",
        default=[],
        metavar="NAME=FILE",
        help="mark some of the words, such as a game's answers; may be given several times",
    )
    add_word_file_flags(parser)
    add_language_flag(parser)
    return parser


def _named_file(text: str) -> tuple[str, Path]:
    name, _, file = text.partition("=")
    if not file:
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=FILE, such as answers=answers.txt")
    # Not every shell expands a ~ that follows an =.
    return name, Path(os.path.expanduser(file))  # noqa: PTH111, which raises for an unknown user


def _positive(text: str) -> float:
    with suppress(ValueError):
        if 0 < (value := float(text)) < math.inf:
            return value
    raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0, such as 5 or 2.5")


def _check_writable(folder: Path, prefix: str, suffixes: tuple[str, str]) -> None:
    """Fail before the training rather than after it."""
    check_replaceable(folder, prefix, suffixes)
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    try:
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(folder)) from None


def _contents(words: WordList, library: EmbeddedWords) -> Iterator[Fact]:
    lengths = (
        words.max_length if words.fixed_length else f"{words.min_length} to {words.max_length}"
    )
    spelling = "as written" if words.numbering else "in lower case"
    yield "Words", f"{len(words):,} distinct, {spelling}, of length {lengths}"
    letters = len(words.alphabet)
    more = f"… ({letters:,} letters)" if letters > LETTERS_SHOWN else ""
    yield "Alphabet", words.alphabet[:LETTERS_SHOWN] + more
    order = "in sorted order" if library.words == words.words else "in an order of its own"
    order = "as the file does, from 0" if words.numbering else order
    get = find_target(library.target).function_name(library.prefix, "get")
    yield "Codec", f"{library.codec}; {get} numbers the words {order}"
    if words.subsets:
        sizes = (f"{name} ({len(members):,})" for name, members in words.subsets.items())
        yield "Subsets", ", ".join(sizes)
