"""Forms that simplemma often lists as words in their own right."""

import re
from collections.abc import Container, Iterator, Mapping

# Its groups are what stands before the ge, and the verb's stem: um-ge-dreh-t, ge-schul-t-e.
PAST = re.compile(r"(?:(.*?)ge)?(.{3,}?)e?te?")
PRESENT = re.compile(r"(.{3,}[elr]n)de?")
DECLINED = re.compile(r".*ge.{3,}te|.{3,}nde")
SUPERLATIVES = ("ste", "sten", "este", "esten")
ADJECTIVE = re.compile(r"(.{2,}(?:haft|lich|isch|ig|bar|los|sam|voll|är|iv|al|ell|ös|[ae]nt))e")
REFLEXIVE = re.compile(r"(.*[aeií]r)se")


def is_reflexive(word: str, bases: Mapping[str, str]) -> bool:
    """A Spanish verb with its pronoun, as limpiarse is."""
    return bool((verb := REFLEXIVE.fullmatch(word)) and verb[1] in bases)


def is_declined(word: str, bases: Mapping[str, str], in_use: Container[str]) -> bool:
    """A German adjective with an ending, as herzhafte is. It takes the other endings too."""
    adjective = ADJECTIVE.fullmatch(word)
    return bool(adjective and adjective[1] in bases and f"{word}s" in in_use)


def is_participle(word: str, bases: Mapping[str, str], in_use: Container[str]) -> bool:
    """In German. One with a superlative in use, as berühmt is, has become an adjective."""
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
