"""`wordkiln hangman`: score words, or suggest the next guess."""

import argparse
import json
import textwrap
from collections.abc import Sequence
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.core.wording import counted
from wordkiln.stages.hangman.layouts import letters_in
from wordkiln.stages.hangman.position import Position
from wordkiln.stages.hangman.scores import FREQUENCY_CHOICES, Scorer
from wordkiln.stages.hangman.typed import SEPARATORS, Typed
from wordkiln.stages.hangman.vocabulary import forms_of
from wordkiln.words.default import default_dictionary
from wordkiln.words.language import Language, add_language_flag, load_language
from wordkiln.words.load import add_word_file_flags, read_counts, read_options
from wordkiln.words.recorded import language_of
from wordkiln.words.tables import DICTIONARY

SEARCH_STEPS = 100_000_000  # about two seconds
WORDS_SHOWN, LETTERS_SHOWN = 60, 8

EXAMPLES = """examples:
  wordkiln hangman jazz equality          score two words
  wordkiln hangman e_ua_i__ --misses o    list the candidates and the best next letter
  wordkiln hangman '_ea __o_' --dictionary class
"""


def main(arguments: list[str]) -> int:
    options = _parser().parse_intermixed_args(arguments)
    if not SEPARATORS.sub("", "".join(options.given)):
        raise UserError("there is nothing to score. Give a word, or a pattern such as c_t.")
    words, language = _dictionary(options)
    typed = Typed(words, language)
    opening = typed.letters("--opening", options.opening)
    if options.misses is None and not typed.has_blank(options.given):
        scorer = Scorer(words, options.opening, options.frequencies, language)
        _print_scores(scorer, typed.words(options.given), options.json)
    else:
        misses, pattern = typed.letters("--misses", options.misses), typed.pattern(options.given)
        missed_first = "".join(letter for letter in opening if letter not in pattern + misses)
        position = Position(pattern, missed_first + misses, language)
        forms = forms_of(words, language)
        fitting = set(position.candidates(forms))
        candidates = {w: form for w, form in zip(words, forms, strict=True) if form in fitting}
        _print_advice(position, candidates, options.strategy, options.json)
    return 0


def _dictionary(options: argparse.Namespace) -> tuple[list[str], Language]:
    language = load_language(options.language)
    if options.words:
        counts = read_counts(options.words, read_options(options), phrases=True, language=language)
        return sorted(counts), language
    table = default_dictionary(options.dictionary, language)
    return DICTIONARY.read(table, "word")["word"], language_of(table, language)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wordkiln hangman",
        description="Score hangman words, or suggest the next guess in a game.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("given", nargs="+", metavar="WORD", help="words, or one pattern with _ for each blank")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--words", type=Path, metavar="FILE", help="the word list (default: the language's)")
    add(
        "--dictionary",
        default="standard",
        metavar="NAME",
        help="one built here (default: standard)",
    )
    add = parser.add_argument
    add_word_file_flags(parser)
    add_language_flag(parser)
    add("--json", action="store_true", help="print JSON")
    add("--opening", metavar="LETTERS", help="guessed first (for scores: the vowels)")
    add = parser.add_argument_group("for scores").add_argument
    add(
        "--frequencies",
        choices=FREQUENCY_CHOICES,
        default="auto",
        help="the letter frequencies (default: English text's for English, else the dictionary's)",
    )
    add = parser.add_argument_group("for a pattern").add_argument
    add("--misses", metavar="LETTERS", help="the guesses that were not in the word")
    add(
        "--strategy",
        choices=("greedy", "fewest", "minimax"),
        default="greedy",
        help="the likeliest hit (default), or search for the fewest misses on average or at worst",
    )
    return parser


def _print_scores(scorer: Scorer, words: Sequence[str], as_json: bool) -> None:
    scores = [scorer.score(word) for word in words]
    if as_json:
        print(json.dumps([score._asdict() for score in scores], ensure_ascii=False))
        return
    width = max(len("pattern"), *map(len, words))
    print(f"{'word':{width}}   score    p_hit  {'pattern':{width}}  matches")
    for each in scores:
        print(
            f"{each.word:{width}}  {each.score:6.3f}  {each.p_hit:7.3%}  {each.pattern:{width}}  "
            f"{each.matches:7,}{'' if each.word in scorer.words else '  (not in the dictionary)'}"
        )


def _print_advice(position: Position, forms: dict[str, str], strategy: str, as_json: bool) -> None:
    """`forms` has each candidate as it is spelled, and as it is played."""
    candidates, hits = list(forms), position.hits(list(forms.values()))
    guess, outlook = next(iter(hits), None), None
    if guess and strategy != "greedy":
        guess, outlook = _search(position, sorted(set(map(letters_in, forms.values()))), strategy)
    written = position.language.written
    guess, hits = guess and written(guess), {written(letter): n for letter, n in hits.items()}
    if as_json:
        advice = {"guess": guess, "outlook": outlook, "letters": hits, "candidates": candidates}
        print(json.dumps(advice, ensure_ascii=False))
        return
    if guess is None:
        print(f"The word is {' or '.join(candidates)}.")
        return

    shown = (", " if " " in position.pattern else " ").join(candidates[:WORDS_SHOWN])
    if len(candidates) > WORDS_SHOWN:
        shown += f" and {len(candidates) - WORDS_SHOWN:,} more (--json lists all)"
    heading = counted(len(candidates), "candidate")
    print(textwrap.fill(f"{heading}: {shown}", 100, subsequent_indent="  ", break_on_hyphens=False))
    print("Letters:", ", ".join(f"{letter} {hits[letter]:,}" for letter in [*hits][:LETTERS_SHOWN]))
    print(f"Best guess: {guess}, in {hits[guess]:,} of {len(candidates):,}")
    if outlook:
        print(
            f"Misses to come: {outlook['mean_misses']:.2f} on average, {outlook['worst_misses']} "
            f"at worst ({'proven best' if outlook['proven'] else 'best found'} for {strategy})"
        )


def _search(
    position: Position, candidates: list[str], strategy: str
) -> tuple[str, dict[str, float]]:
    """The strategy's next guess, and the misses that it has yet to make."""
    # Imported here, since numba takes longer to start than the rest of the command takes to run.
    from wordkiln.core.jit import announce_compiling
    from wordkiln.stages.hangman.search.lineup import check_limits
    from wordkiln.stages.hangman.search.strategies import STRATEGIES

    check_limits(candidates)
    with announce_compiling():
        play = STRATEGIES[strategy](candidates, SEARCH_STEPS)
    guess = next(letter for letter in play.guesses[0] if letter not in position.shown)
    return guess, {
        "mean_misses": float(play.misses.mean()),
        "worst_misses": int(play.misses.max()),
        "proven": bool(play.proven),
    }
