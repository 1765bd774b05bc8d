"""A Hunspell dictionary: the number of stems, then a line for each, such as `badger/MS po:noun`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.core.text import EncodingOption, composed, decode, plain_lines, read_bytes, tidy
from wordkiln.words.letters import is_letters
from wordkiln.words.read import table
from wordkiln.words.read.affix_file import read_affix_file
from wordkiln.words.read.entry import Entry, ReadOptions
from wordkiln.words.read.inflection import Inflector
from wordkiln.words.read.table import RawTable, Row

MAX_FORMS = 30_000_000  # that are made, though few of them may be kept
MAX_FORBIDDEN = 1_000_000
WAY_TO_NARROW = (
    " For its shorter or commoner words, give `wordkiln words` a lower --max-length or a higher "
    "--min-zipf, or list it in a dictionary's files, with max_length or min_zipf."
)
COUNT_LINE = re.compile(r"(?>(?:\s*+#.*\n)*)\s*+\d+(?:[ \t]*|[ \t]+[#\d].*)\n")
FLAGGED = re.compile(r"^[^\s/,;]+(?:/\S|\s\w\w:\w)", re.MULTILINE)
NOTES = re.compile(r"(?:\t|^[#/ ]|\s#| \w\w:).*")  # an indented line is a comment
FLAGS = re.compile(r"(?<!\\)/([^ ]*)")


def affix_path(path: Path) -> Path | None:
    """The `.aff` file beside a `.dic`, if there is one. Either may be gzipped."""
    name = re.fullmatch(r"(.*)\.dic(?:\.gz)?", path.name, re.IGNORECASE)
    beside = (path.with_name(name[1] + end) for end in (".aff", ".AFF", ".aff.gz") if name)
    return next(filter(Path.is_file, beside), None)


def word_forms(
    path: Path, affix_file: Path, encoding: str | None = None, *, letters_only: bool = False
) -> Iterator[Entry]:
    """Every word of a dictionary but its compounds, with its stem's line. Some come twice.

    With `letters_only`, no affix is used that has an apostrophe or a hyphen, as l' and -lhe do.
    """
    file = read_affix_file(affix_file, encoding)
    for group in (*file.prefixes.values(), *file.suffixes.values()) if letters_only else ():
        group[:] = [affix for affix in group if is_letters(affix.add)]
    named = EncodingOption(file.encoding, f"the SET line of {affix_file}")
    text = plain_lines(decode(read_bytes(path, table.MAX_BYTES), path, named))
    table.check_size(path, text.count("\n"), 0)
    inflector, flags_of = Inflector(file), lru_cache(table.SAMPLE)(file.flags)
    forbidding = file.special.get("FORBIDDENWORD")
    spellings = "|".join(map(re.escape, sorted(file.respellings, key=len, reverse=True)))

    def stems() -> Iterator[tuple[int, str, frozenset[str]]]:
        for line, stem, flags in _stems(text):
            try:
                yield line, stem.translate(file.ignored), flags_of(flags)
            except ValueError as error:
                raise UserError(
                    f"{path}, line {line}: its flags do not fit {affix_file} ({error}). "
                    "Use the .aff file that came with it."
                ) from None

    banned = {(stem, f) for _, stem, f in stems() if forbidding in f} if forbidding else set()
    banned_stems = {stem for stem, _ in banned}
    banned_forms = chain.from_iterable(inflector.forms(*each) for each in banned)
    forbidden = banned_stems.union(islice(banned_forms, MAX_FORBIDDEN))
    if next(banned_forms, None) is not None:
        raise _too_many(path, affix_file, f"{MAX_FORBIDDEN:,} forbidden forms")
    for line, stem, flags in stems():
        for word in inflector.forms(stem, flags) if forbidding not in flags else ():
            # A word that is listed stands, though a forbidden stem makes it too.
            if word in forbidden and (word != stem or word in banned_stems):
                continue
            if spellings:
                word = re.sub(spellings, lambda found: file.respellings[found[0]], word)
            yield Entry(word if word.isascii() else composed(word), line)


def expand(path: Path, affix_file: Path, options: ReadOptions) -> list[Entry]:
    """Each word once. If there are too many, those that `options.narrow` keeps."""
    if options.exact:
        raise UserError(
            f"{path}: is a Hunspell dictionary, whose words have no numbers to keep. "
            "Leave out --exact."
        )
    forms, limit = word_forms(path, affix_file, options.encoding), table.MAX_ENTRIES
    lines: dict[str, int] = {}
    made, is_narrowed = 0, False
    while True:
        batch: dict[str, int] = {}
        for word, line, *_ in islice(forms, limit // 4 + 1):
            batch.setdefault(word, line)
            made += 1
        if not batch:
            return [Entry(tidy(word), line) for word, line in lines.items()]
        if options.narrow and not is_narrowed and len(lines) + len(batch.keys() - lines) > limit:
            lines, is_narrowed = {word: lines[word] for word in options.narrow(list(lines))}, True
            log.info("%s: has so many words that only those asked for are read.", path)
        for word in options.narrow(list(batch)) if options.narrow and is_narrowed else batch:
            lines.setdefault(word, batch[word])
        if made > MAX_FORMS:
            raise _too_many(path, affix_file, f"{MAX_FORMS:,} forms")
        if len(lines) > limit:
            raise _too_many(path, affix_file, f"{limit:,} entries", WAY_TO_NARROW)


def _too_many(path: Path, affix_file: Path, limit: str, other_remedy: str = "") -> UserError:
    return UserError(
        f"{path}: with its affixes, is over the limit of {limit}. To read only its stems, copy it "
        f"to a folder without {affix_file.name}.{other_remedy}"
    )


def read_stems(text: str, suffix: str, path: Path) -> list[RawTable] | None:
    """A dictionary with no `.aff`. A plain list may be a .dic too, so the text decides."""
    count, flagged = COUNT_LINE.match(text), len(FLAGGED.findall(text, 0, 100_000))
    is_bare = count and not re.search("[,;]| [0-9]", text)
    has_flags = 10 * flagged > text.count("\n", 0, 100_000)
    if not (
        (is_bare or has_flags or (count and flagged)) if suffix == ".dic" else count and has_flags
    ):
        return None
    if flagged:
        log.warning(
            "%s: is a Hunspell dictionary, and its affixes are not expanded: only the stems are "
            "read. For plurals and other forms, put NAME.aff beside NAME.dic.",
            path,
        )
    return [RawTable([Row(line, [stem]) for line, stem, _ in _stems(text)])]


def _stems(text: str) -> Iterator[tuple[int, str, str]]:
    """Each stem, between its line and its flags."""
    start = count.end() if (count := COUNT_LINE.match(text)) else 0
    for line, whole in enumerate(text[start:].split("\n"), text.count("\n", 0, start) + 1):
        stem, *flags = FLAGS.split(NOTES.sub("", whole), 1)
        if stem := stem.strip():
            yield line, stem.replace("\\/", "/"), flags[0] if flags else ""
