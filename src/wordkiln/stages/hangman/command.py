"""`wordkiln hangman`: score words, or suggest the next guess."""

import argparse
import json
import re
import textwrap
from collections.abc import Sequence
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.core.wording import counted
from wordkiln.stages.hangman.position import Position
from wordkiln.stages.hangman.scores import BLANK, FREQUENCY_CHOICES, Scorer
from wordkiln.stages.hangman.vocabulary import form_of, forms_of
from wordkiln.words.default import default_dictionary
from wordkiln.words.language import Language, add_language_flag, load_language
from wordkiln.words.letters import lower
from wordkiln.words.load import add_word_file_flags, read_counts, read_options
from wordkiln.words.tables import DICTIONARY

BLANKS = re.compile(r"[_.?*]")
SEPARATORS = re.compile(r"[\s,]")
SEARCH_STEPS = 100_000_000  # about two seconds
WORDS_SHOWN, LETTERS_SHOWN = 60, 8

EXAMPLES = """examples:
  wordkiln hangman jazz equality          score two words
  wordkiln hangman e_ua_i__ --misses o    list the candidates and the best next letter
"""


def main(arguments: list[str]) -> int:
    options = _parser().parse_intermixed_args(arguments)
    language = load_language(options.language)
    if options.words:
        words = sorted(read_counts(options.words, read_options(options), language=language))
    else:
        words = DICTIONARY.read(default_dictionary("standard", language), "word")["word"]
    alphabet = language.alphabet + "".join(set("".join(words)))
    given = [item for item in SEPARATORS.split(lower(" ".join(options.given), alphabet)) if item]
    if not given:
        raise UserError("there is nothing to score. Give a word, or a pattern such as c_t.")

    opening = _letters("--opening", options.opening or "", alphabet, language)
    if options.misses is None and not any(map(BLANKS.search, given)):
        scorer = Scorer(words, options.opening, options.frequencies, language)
        _print_scores(scorer, given, options.json)
    else:
        misses = _letters("--misses", options.misses or "", alphabet, language)
        position = _position([form_of(item, language) for item in given], misses, opening)
        forms = forms_of(words, language)
        fitting = set(position.candidates(forms))
        candidates = {w: form for w, form in zip(words, forms, strict=True) if form in fitting}
        _print_advice(position, candidates, options.strategy, options.json)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wordkiln hangman",
        description="Score hangman words, or suggest the next guess in a game.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("given", nargs="+", metavar="WORD", help="words, or one pattern with _ for each blank")
    add("--words", type=Path, metavar="FILE", help="the word list (default: the language's)")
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


def _letters(option: str, text: str, alphabet: str, language: Language) -> str:
    letters = "".join(dict.fromkeys(SEPARATORS.sub("", form_of(lower(text, alphabet), language))))
    for letter in letters:
        if not (letter.isalpha() or letter in alphabet):
            raise UserError(f"{option}: '{letter}' is not a letter. Write them like: {option} xyz")
    return letters


def _position(given: list[str], misses: str, opening: str) -> Position:
    if len(given) > 1 and max(map(len, given)) > 1:  # "c _ t" is one pattern, spaced out
        raise UserError(
            f"'{' '.join(given)}' is more than one pattern. Give words to score, or a single "
            "pattern with its missed letters after --misses."
        )
    pattern = BLANKS.sub(BLANK, "".join(given))
    missed_first = "".join(letter for letter in opening if letter not in pattern + misses)
    return Position(pattern, missed_first + misses)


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
        guess, outlook = _search(position, sorted(set(forms.values())), strategy)
    if as_json:
        advice = {"guess": guess, "outlook": outlook, "letters": hits, "candidates": candidates}
        print(json.dumps(advice, ensure_ascii=False))
        return
    if guess is None:
        print(f"The word is {' or '.join(candidates)}.")
        return

    shown = " ".join(candidates[:WORDS_SHOWN])
    if len(candidates) > WORDS_SHOWN:
        shown += f" and {len(candidates) - WORDS_SHOWN:,} more (--json lists all)"
    heading = counted(len(candidates), "candidate")
    print(textwrap.fill(f"{heading}: {shown}", 100, subsequent_indent="  "))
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
