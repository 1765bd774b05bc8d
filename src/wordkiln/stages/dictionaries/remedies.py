"""Which setting to change when a dictionary lacks a word, loses many, or cannot be built."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.core.wording import listed
from wordkiln.words import scowl
from wordkiln.words.dictionary import Dictionary, EmptyDictionaryError, Source, build_dictionary
from wordkiln.words.fair.judge import can_judge
from wordkiln.words.fair.reasons import DROPPED_AS
from wordkiln.words.filter import Filter
from wordkiln.words.language import built_in_languages
from wordkiln.words.letters import MAX_WORD_LENGTH, has_letter, is_letters
from wordkiln.words.read.entry import Entry
from wordkiln.words.scowl import ANY_LIST, LIST_NAME, ListName
from wordkiln.words.usage import has_lemmas, has_zipfs

EXAMPLES = 3
MOST_STRANGERS_SHOWN = 40
# By the reason for which entries were dropped. None is to fold accents, which makes año into ano.
REMEDIES: dict[str | None, str] = {
    None: "Put one word on each line.",
    "outside_alphabet": "Set `language`, or add its letters to `alphabet`.",
    "apostrophe": "Set `phrases: true`, which keeps apostrophes.",
    "not_letters": (
        "Set `phrases: true` to keep spaces and hyphens, and add any other marks to `alphabet`."
    ),
    "too_short": "Lower `min_length`.",
    "too_long": f"Raise `max_length`, to {MAX_WORD_LENGTH} at most.",
    "blocklist": (
        "`blocklist: true` drops fewer words than `children`, and `blocklist: false` drops none, "
        "not even slurs."
    ),
    "excluded": "Check the files under `exclude`.",
    "inflected": "Set `base_forms: false`.",
    "rare": "Lower `min_zipf`.",
    **dict.fromkeys(DROPPED_AS.values(), "Set `fair: false`."),
}
ONLY_LETTERS = "Put one word, of letters only, on each line."
ADD_IT = "To have it, put it in a list under `files`."


def way_to_have(reason: str, source: str | None = None) -> str:
    """For a missing word, by the reason and the list that `--why` gives."""
    if reason in ("spelling", "variant", "scowl_size"):
        return _way_to_read(reason, ListName.of(source or ""))
    if reason in ("apostrophe", "not_letters") and source and ANY_LIST.fullmatch(source):
        return f"{REMEDIES[reason]} Then put it in a list under `files`."
    return REMEDIES.get(reason, ADD_IT)


def _way_to_read(reason: str, name: ListName) -> str:
    """A list is read only if its size, its spelling and its level of variants are all chosen."""
    spelling, _, level = (part.strip("_") for part in name.spelling.partition("variant"))
    if reason == "spelling":
        return f"Add {spelling} to `scowl.spellings`."
    if level in ("1", "2"):
        spelling = spelling or "american"
    needs = [f"a `scowl.size` of {name.size} or more"] if level else []
    needs += [f"{spelling} among `scowl.spellings`"] if spelling not in ("", "english") else []
    step = f"Raise `scowl.variants` to {level}" if level else f"Raise `scowl.size` to {name.size}"
    return f"{step}, with {' and '.join(needs)}." if needs else f"{step}."


def checked_scowl(path: str | None, names: re.Pattern[str] = LIST_NAME) -> scowl.Scowl:
    """`path` is the setting."""
    try:
        return scowl.find_scowl(Path(path).expanduser() if path else None, names)
    except scowl.ScowlMissingError as error:
        raise UserError(f"{error} Or set `scowl_path` to your own copy.") from None
    except scowl.NotScowlError as error:
        raise UserError(f"{error} Point `scowl_path` at SCOWL's folder or tarball.") from None


def checked_dictionary(
    name: str, sources: Iterable[Source], rules: Filter, exclude: Iterable[list[Entry]] = ()
) -> Dictionary:
    key = f"dictionaries.{name}"
    lacks = f"for {rules.language.name}. Remove the setting."
    if rules.min_zipf and not has_zipfs(rules.language):
        raise UserError(f"{key}.min_zipf: There are no word frequencies {lacks}")
    if rules.base_forms and not has_lemmas(rules.language):
        raise UserError(f"{key}.base_forms: There are no base forms {lacks}")
    if rules.fair and not can_judge(rules.language):
        raise UserError(f"{key}.fair: There are no word frequencies and base forms {lacks}")
    try:
        return build_dictionary(name, sources, rules, exclude)
    except EmptyDictionaryError as error:
        remedy = REMEDIES.get(error.reason, ONLY_LETTERS)
        raise UserError(f"{key}: has no words. {error.cause} {remedy}") from None


def warn_of_heavy_losses(name: str, dictionary: Dictionary, file: Source, rules: Filter) -> None:
    if not (losses := dictionary.heavy_losses(file)):
        return
    lost, lines = sum(map(len, losses.values())), []
    for reason, entries in losses.items():
        examples = list(dict.fromkeys(entries))[:EXAMPLES]
        shown = ", ".join(repr(entry[:MAX_WORD_LENGTH]) for entry in examples)
        remedy = _remedy(reason, entries, rules)
        lines.append(f"\n  {len(entries):,} as {reason}, such as {shown}. {remedy}")
    log.warning(
        "%s: dictionaries.%s drops %s of its %s entries.%s",
        *(file.name, name, f"{lost:,}", f"{len(file.entries):,}", "".join(lines)),
    )


def warn_of_blocked(name: str, dictionary: Dictionary, file: Source) -> None:
    """A blocklist has words with an innocent sense too, and a teacher may have meant that one."""
    reasons = ("blocklist", DROPPED_AS["rude"])
    lost = [x for x in dictionary.dropped if x.source == file.name and x.reason in reasons]
    if lost and not dictionary.heavy_losses(file):
        shown = listed((f"{x.entry!r} (line {x.line})" for x in lost), most=EXAMPLES)
        remedy = REMEDIES[lost[0].reason]
        log.warning(f"{file.name}: dictionaries.{name} leaves out {shown}, as rude. {remedy}")


def warn_of_respelling(name: str, dictionary: Dictionary, file: Source, rules: Filter) -> None:
    """A language folds other languages' letters unasked, and a class would learn the result."""
    if rules.accents != "fold" or rules.alphabet != rules.language.alphabet:
        return
    accented = (rules.lower(entry.text) for entry in file.entries if not entry.text.isascii())
    spelled = {word: rules.spell(word) for word in accented}
    changed = [old for old, new in spelled.items() if old != new and new in dictionary.origins]
    if changed:
        shown = ", ".join(f"{old!r} as {spelled[old]!r}" for old in changed[:EXAMPLES])
        log.warning(
            f"{file.name}: dictionaries.{name} respells {len(changed):,} of its entries, such as "
            f"{shown}. To keep their spelling, {_ways_to_spell(changed, rules)}."
        )


def _remedy(reason: str, entries: list[str], rules: Filter) -> str:
    if reason in ("too_short", "too_long"):
        return f"{REMEDIES[reason]} First check that your game can take such words."
    if reason not in ("outside_alphabet", "apostrophe", "not_letters"):
        return REMEDIES[reason]
    # No alphabet can hold a comma, since commas part its letters.
    if worded := [entry for entry in entries if has_letter(entry) and "," not in entry]:
        return f"To keep them, {', and also '.join(_steps_to_keep(worded, rules))}."
    return ONLY_LETTERS


def _steps_to_keep(entries: list[str], rules: Filter) -> Iterator[str]:
    with_phrases = replace(rules, phrases=True)
    words = list(map(with_phrases.lower, entries))
    strangers = with_phrases.strangers("".join(words))
    if strangers != rules.strangers("".join(map(rules.lower, entries))):
        yield "set `phrases: true`"
    if strangers:
        yield (_ways_to_spell if is_letters(strangers) else _wider_alphabet)(words, with_phrases)


def _ways_to_spell(words: list[str], rules: Filter) -> str:
    """Never folding, which misspells a word and can make another of it: año would be ano."""
    strangers = set(rules.strangers("".join(words)))
    codes = [
        f"`language: {code}`"
        for code, language in built_in_languages().items()
        if code != rules.language.code and strangers <= set(language.alphabet)
    ]
    ways = [f"set {' or '.join(codes)}"] if codes else []
    return "; or ".join([*ways, _wider_alphabet(words, rules)])


def _wider_alphabet(words: list[str], rules: Filter) -> str:
    strangers = sorted(set(rules.strangers("".join(words))))
    wider = rules.alphabet + "".join(strangers[:MOST_STRANGERS_SHOWN])
    return f"set `alphabet: {json.dumps(wider, ensure_ascii=False)}`"
