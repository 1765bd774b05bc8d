"""The lists in source code, and whatever else in it might be the words."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.words.letters import has_letter, is_phrase
from wordkiln.words.read.code_tokens import ANY_LANGUAGE, BARE_WORDS, BY_SUFFIX, tokens_of
from wordkiln.words.read.code_values import JOINT, Program, parts_of
from wordkiln.words.read.json_list import COMMENT_LINE, tables_in
from wordkiln.words.read.table import SAMPLE, RawTable, check_size, is_named_words, mostly

# A plain list that is named words.pl, for Polish, has none of these.
CODE_MARKS = re.compile(rf"""[=[{{]|\(['"]|\w[ \t]+"|{BARE_WORDS}""")
# Under any other name, a line near the top must open a list as code does, and the first be no word.
OPENING = re.compile(
    r"""\s*+(?:export default\s*)?\[\s*'|(?!\w+\n)(?:.*\n)*?[^\n\t,"'=]{0,120}(?:"""
    rf"""(?:= *|(?<!\S)){BARE_WORDS}|=\s*(?:new )?[\w.@]{{0,40}}[(\[{{]\s*@?['"](?!\w*['"]\))"""
    r"""|=\s*['"].*\.split)"""
)
SHAPE = 'Write each word as a string of its own in an array, such as ["cat", "dog"].'
LONGEST_LONE_WORD = 24  # a longer run of letters in a variable is words packed together
SHORTEST_PACKED = 9
PACKED_NAME = re.compile(r"(?i)(?!.*(len|size|count|ind|off|freq|score)).*(word|dict)")
MANY_WORDS_NAME = re.compile(r"(?i)words|word_?(list|data|bank)|dict|packed")
LETTER_CODES = frozenset(map(str, [*range(65, 91), *range(97, 123)]))


def read(text: str, suffix: str, path: Path) -> list[RawTable] | None:
    syntax = BY_SUFFIX.get(suffix) if CODE_MARKS.search(text) else None
    if not (syntax or OPENING.match(COMMENT_LINE.sub("", text[:4096]))):
        return None
    check_size(path, text.count(","), 0)
    try:
        program = Program(tokens_of(text, syntax or ANY_LANGUAGE))
        sure = _tables(_assigned(program), path)
        possible = _tables(_loose(program), path)
    except (RecursionError, ValueError) as error:
        raise UserError(f"{path}: cannot be read as code ({error}). Use a plain list.") from None
    most = max((len(_words(table)) for table in sure if not table.fault), default=0)
    rivals = [each for each in possible if len(_words(each)) > most or is_named_words(each)]
    # An Arduino's table of pointers repeats its variables, and one list may have two names.
    pointed = {word for each in rivals for word in _words(each)}
    sure = [each for each in sure if each.fault or not pointed.issuperset(_words(each))]
    tables = {tuple(_words(each)) or each.name: each for each in reversed([*sure, *rivals])}
    if not tables:
        raise UserError(f"{path}: is source code, but has no array of strings. {SHAPE}")
    taken = {word.removesuffix(JOINT) for table in tables.values() for word in _words(table)}
    for name, string in program.strings:
        if _may_be_packed(string) and string not in taken:
            log.warning("%s: %r is passed over, though it may hold words. %s", path, name, SHAPE)
    return list(reversed(tables.values()))


def _assigned(program: Program) -> Iterator[tuple[str, Any]]:
    """The variables that hold a list, or a string that lists words."""
    yield from (each for each in program.variables.items() if not isinstance(each[1], str))
    for name, text in program.strings:
        parts = _listed(text)
        is_one_case = text.islower() or text.isupper() or text.istitle()
        are_words = 10 * sum(map(is_phrase, parts)) > 9 * len(parts)
        is_packed = len(text) > LONGEST_LONE_WORD or MANY_WORDS_NAME.search(name)
        if JOINT in text or (_may_be_packed(text) and is_packed):
            yield name, [text + JOINT]
        elif len(parts) > 2 and is_one_case and are_words:
            yield name, parts


def _may_be_packed(text: str) -> bool:
    """Unlike an alphabet, which has each letter once, or a title."""
    is_one_case = text.islower() or text.isupper() or len(text) > LONGEST_LONE_WORD
    return text.isalpha() and is_one_case and len(text) >= max(SHORTEST_PACKED, len(set(text)) + 1)


def _loose(program: Program) -> Iterator[tuple[str, Any]]:
    """Arrays with no name, long strings, and variables such as an Arduino's word_1 and word_2."""
    yield from ((f"array {n}", each) for n, each in enumerate(program.unassigned, 1))
    families: dict[str, list[str]] = {}
    for name, text in program.strings:
        is_own = len(name) == 1 or name.lower().endswith(text.lower())
        families.setdefault("strings" if is_own else re.sub(r"_?\d+", "", name), []).append(text)
    for name, texts in families.items():
        if len(texts) > 1:
            yield name, texts
        elif len(parts := _listed(texts[0])) > 20 or name.lower() == "words":
            yield name, parts if len(parts) > 1 else [texts[0] + JOINT]


def _listed(text: str) -> list[str]:
    """Where marks or line ends part a string's words, a space is within a phrase."""
    mark = max(",;|\0\t\n", key=text.count)
    parts = parts_of(text, mark)
    return parts_of(text) if all(" " in part for part in parts) else parts


def _tables(values: Iterator[tuple[str, Any]], path: Path) -> list[RawTable]:
    """Leaves out what plainly is not words, such as pin numbers or an alphabet."""
    tables = []
    for table in (each for name, value in values for each in tables_in(value, path, name)):
        cells = [cell for row in table.rows for cell in row.cells if cell]
        texts = [cell for cell in cells if not cell.replace(".", "").isdigit()]
        fault, might_be_words = "", bool(texts)
        if run_on := next((cell for cell in cells if JOINT in cell), ""):
            fault = f"is not parted into words at {run_on.replace(JOINT, '')[:40]!r}"
        elif cells and not texts:
            fault = "holds numbers, not strings"
            are_letters = mostly(lambda cell: cell in LETTER_CODES, cells)
            might_be_words = len(cells) > 2 and (are_letters or bool(PACKED_NAME.match(table.name)))
        elif len(texts) > 1 and all(len(text) == 1 and text.isascii() for text in texts):
            fault = "holds single characters, not words"
            letters = list(filter(str.isalpha, texts[:SAMPLE]))
            might_be_words = len(set(letters)) < len(letters) or len(cells) > len(table.rows)
        if might_be_words or (cells and is_named_words(table)):
            tables.append(table._replace(fault=fault and f"{table.name!r} {fault}. {SHAPE}"))
    return tables


def _words(table: RawTable) -> list[str]:
    return [cell for row in table.rows for cell in row.cells if has_letter(cell)]
