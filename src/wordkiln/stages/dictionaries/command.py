"""`wordkiln words`: find anagrams and crossword answers, or say why a word is missing."""

import argparse
import csv
import gc
import json
import sys
from collections.abc import Sequence
from dataclasses import fields
from functools import partial
from pathlib import Path
from typing import Any

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.words.default import default_dictionary
from wordkiln.words.language import Language, add_language_flag, load_language
from wordkiln.words.load import add_word_file_flags, read_counts, read_options
from wordkiln.words.queries.search import Match, Query, search_list, search_table

EXAMPLES = """examples:
  wordkiln words --anagram listen             the words of exactly those letters
  wordkiln words --from 'retain?' --length 7  what those tiles and one blank make
  wordkiln words --pattern 'c?o*d'            ? is one letter, and * any number
  wordkiln words --length 5 --min-zipf 4 --base-forms --csv
  wordkiln words --length 5 --fair --plain --limit 1000 --shuffle 1
  wordkiln words --why colour
"""


def main(arguments: list[str]) -> int:
    options = _parser().parse_args(arguments)
    language = load_language(options.language)
    conditions = _conditions(options)
    if options.why is None:
        gc.disable()  # it would walk a hundred thousand new rows again and again, to find no cycle
        try:
            _print_matches(_search(Query(**conditions), options, language), options)
        finally:
            gc.enable()
    elif conditions.keys() - {"limit"}:
        raise UserError("--why is about one word, and takes no other question or filter.")
    else:
        _print_why(options, language)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wordkiln words",
        description="List the words that meet every condition, commonest first.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument_group("questions").add_argument
    add("--anagram", metavar="LETTERS", help="words that use all these letters; ? is a blank")
    add("--from", dest="from_letters", metavar="LETTERS", help="words that use some of them")
    add("--using", metavar="LETTERS", help="words of only these, each any number of times")
    add("--pattern", metavar="P", help="? is one letter, and * any number")
    add("--why", metavar="WORD", help="say why a word is in the dictionary, or is not")

    add = parser.add_argument_group("filters").add_argument
    add("--length", type=_positive, metavar="N", help="exactly this many letters")
    add("--min-length", type=_positive, metavar="N")
    add("--max-length", type=_positive, metavar="N")
    add("--min-zipf", type=float, metavar="Z", help="5 is common, 4 familiar and 3 uncommon")
    add("--base-forms", action="store_const", const=True, help="no plurals or other inflections")
    add("--fair", action="store_const", const=True, help="only words fit to be a puzzle's answer")

    add = parser.add_argument_group("the list").add_argument
    add("--plain", action="store_const", const=True, help="each word as it is typed in play, once")
    add("--limit", type=_positive, metavar="N", help="only the N commonest")
    add("--shuffle", metavar="SEED", help="then an order that a change to the list does not upset")

    add = parser.add_mutually_exclusive_group().add_argument
    add("--words", type=Path, metavar="FILE", help="the word list to search")
    add(
        "--dictionary",
        default="standard",
        metavar="NAME",
        help="one built here (default: standard)",
    )
    add_language_flag(parser)
    add_word_file_flags(parser)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help="print JSON")
    add("--csv", action="store_true", help="print CSV")
    return parser


def _positive(text: str) -> int:
    if not (text.isdecimal() and int(text)):
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number of 1 or more")
    return int(text)


def _conditions(options: argparse.Namespace) -> dict[str, Any]:
    given = {field.name: getattr(options, field.name) for field in fields(Query)}
    if options.length:
        if options.min_length or options.max_length:
            raise UserError("--length sets both --min-length and --max-length. Give it or them.")
        given |= {"min_length": options.length, "max_length": options.length}
    return {name: value for name, value in given.items() if value is not None}


def _search(query: Query, options: argparse.Namespace, language: Language) -> list[Match]:
    if options.words:
        reading = read_options(options)._replace(narrow=partial(query.worth_keeping, language))
        counts = read_counts(options.words, reading, language=language)
        return search_list(counts, query, language)
    return search_table(default_dictionary(options.dictionary, language), query, language)


def _print_matches(matches: list[Match], options: argparse.Namespace) -> None:
    if options.json or options.csv:
        rows = [(*match, match.plain) for match in matches]
        _print_rows((*Match._fields, "plain"), rows, as_json=options.json)
    elif matches:
        print("\n".join(match.plain if options.plain else match.word for match in matches))
    else:
        log.info("No word matches.")


def _print_why(options: argparse.Namespace, language: Language) -> None:
    # These load more than a search needs.
    from wordkiln.stages.dictionaries.remedies import way_to_have
    from wordkiln.words.queries import why

    if options.words:
        words = read_counts(options.words, read_options(options), language=language)
        answer = why.why_in_list(options.why, words, str(options.words), language)
    else:
        answer = why.why_in_dictionary(options.why, options.dictionary, language)
        if answer.reason:
            remedy = way_to_have(answer.reason, answer.source)
            answer = answer._replace(explanation=f"{answer.explanation} {remedy}")
    if options.json or options.csv:
        _print_rows((*answer._fields, "unfair"), [(*answer, answer.unfair)], as_json=options.json)
    else:
        print(answer.explanation)


def _print_rows(columns: Sequence[str], rows: Sequence[Sequence[object]], *, as_json: bool) -> None:
    if as_json:
        print(
            json.dumps([dict(zip(columns, row, strict=True)) for row in rows], ensure_ascii=False)
        )
    else:
        csv.writer(sys.stdout, lineterminator="\n").writerows([columns, *rows])
