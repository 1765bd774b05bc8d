"""German participles, which simplemma often lists as words in their own right."""

import re
from collections.abc import Container, Iterator, Mapping

# Its groups are what stands before the ge, and the verb's stem: um-ge-dreh-t, ge-schul-t-e.
PAST = re.compile(r"(?:(.*?)ge)?(.{3,}?)e?te?")
PRESENT = re.compile(r"(.{3,}[elr]n)de?")
DECLINED = re.compile(r".*ge.{3,}te|.{3,}nde")
SUPERLATIVES = ("ste", "sten", "este", "esten")


def is_participle(word: str, bases: Mapping[str, str], in_use: Container[str]) -> bool:
    """One that has a superlative in use, as berühmt and beliebt do, has become an adjective."""
    # Markt and Fahrt only look like a verb's forms, but any declined one may take a capital.
    if word.capitalize() in bases and not DECLINED.fullmatch(word):
        return False
    has_verb = any(bases.get(verb) == verb for verb in _verbs(word))
    return has_verb and not any(word + ending in in_use for ending in SUPERLATIVES)


def _verbs(word: str) -> Iterator[str]:
    if present := PRESENT.fullmatch(word):
        yield present[1]
    if past := PAST.fullmatch(word):
        stem = (past[1] or "") + past[2]
        yield stem + ("n" if re.search(r"(?<!i)e[lr]$", stem) else "en")
