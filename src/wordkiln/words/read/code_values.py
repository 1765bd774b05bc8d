"""What a program's statements assign: lists, in the shapes of JSON, and strings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, pairwise
from typing import Any

from wordkiln.words.letters import has_letter
from wordkiln.words.read.code_tokens import Token

ADDS_TO_A_LIST = re.compile(r"(?i)add(All|Range)?|append|extend|push(_back)?|emplace_back|unshift")
MAKES_A_LIST = re.compile(r"\w*(Of|asList)|of")
SPLITS = re.compile(r"[sS]plit\w*")
LINE_SPLITTERS = {"splitlines": "\n"}
Items = list[tuple[str, Any]]  # each value after its key or variable, or "" if it has none


@dataclass
class Program:
    lists: dict[str, list[Any]] = field(default_factory=dict)
    """Each list or object that goes into a variable."""
    strings: dict[str, list[str]] = field(default_factory=dict)
    unassigned: list[Any] = field(default_factory=list)

    def take(self, statement: Items) -> None:
        for name, value in statement:
            if isinstance(value, str):
                if name and has_letter(value) and not self.lists.get(name):
                    self.strings.setdefault(name, []).append(value)
            elif name:
                self.lists.setdefault(name, []).extend([value] if value else [])
            else:
                self.unassigned.append(value)

    def each_string(self) -> Iterator[tuple[str, str]]:
        return ((name, text) for name, texts in self.strings.items() for text in texts)

    def value_of(self, name: str) -> Any:
        if parts := self.lists.get(name):
            return joined(parts)
        return self.strings[name][-1] if name in self.strings else None


def joined(parts: list[Any]) -> Any:
    if all(isinstance(part, dict) for part in parts):
        return {key: value for part in parts for key, value in part.items()}
    return [item for part in parts for item in part]


def parts_of(text: str, separator: object = None) -> list[str]:
    """A string that lists words, split at the program's separator if that is plain text."""
    is_given = isinstance(separator, str) and separator and separator in text
    parts = text.split(str(separator)) if is_given else re.split(r"[,;|\0 \t\n]", text)
    return [part.strip() for part in parts if part.strip()]


def read_program(tokens: list[Token]) -> Program:
    lines: list[int] = []  # on which the brackets opened that are still open
    for kind, _, line in tokens:
        if kind in "[{":
            lines.append(line)
        elif kind in "]}":
            del lines[-1:]
    if lines:
        raise ValueError(f"a bracket opens on line {lines[-1]} and never closes")
    program, pairs = Program(), pairwise([*tokens, tokens[-1]])
    for pair in pairs:  # more than once only if a stray bracket closes, as `#else` may leave one
        _value("{", chain([pair], pairs), program)
    return program


def _value(bracket: str, tokens: Iterator[tuple[Token, Token]], program: Program) -> Any:
    """What stands up to the closing bracket. A block has no value: the program takes it."""
    items: Items = []
    latest = key = variable = previous = ""  # the last name, and those of the next value
    is_block = adds = False
    for (kind, text, line), following in tokens:
        value = None
        match kind:
            case ")" | "]" | "}":
                break
            case ",":
                key = ""
            case ";" if bracket == "{":
                program.take(items)
                items, key, variable, is_block, adds = [], "", "", True, False
            case ":":
                key = latest
            case "=" | "+=":
                name = key or latest  # in `words: list =`, the name is already the key
                is_again = kind == "=" and program.lists.get(name)
                key, variable = "", f"{name} (line {line})" if is_again else name
            case "name" if text in ("default", "return"):  # what follows them counts as assigned
                variable = f"{text} (line {line})" if program.lists.get(text) else text
            case "name" if latest in program.lists and ADDS_TO_A_LIST.fullmatch(text):
                variable, adds = latest, True
            case "name":
                latest = text
                if following.kind in ",;+]}" and bracket != "(":
                    value = program.value_of(text)
                if isinstance(value, list) and not (key or variable or is_block):  # [...easy, "ox"]
                    items, value = items + [("", each) for each in value], None
            case "string" | "number" if following.kind == ":":
                latest = text
            case "string" | "number" if not previous.endswith(("==", "!=")):
                value = text
            case "(" if SPLITS.fullmatch(latest) and items and isinstance(items[-1][1], str):
                separator = _value(kind, tokens, program) or LINE_SPLITTERS.get(latest)
                value = parts_of(items.pop()[1], separator)
            case "(" | "[" | "{":
                is_call = kind == "(" and not MAKES_A_LIST.fullmatch(latest)
                value = _value("(" if is_call else kind.replace("(", "["), tokens, program)
                if not _is_data(value, kind, previous, latest):
                    value = None
                elif bracket == kind == "{" and previous == "name" and not (key or variable):
                    variable = latest  # as in C++'s words{"ox", "elk"}
        # An empty list matters only in a variable, to which words may then be added.
        if value is not None and (value != [] or (variable and not (key or items))):
            items.append((key or variable, [value] if adds and isinstance(value, str) else value))
        previous = "]" if kind == "[" else ")" if kind == "(" else kind
    if is_block:
        return program.take(items)
    if items and all(key for key, _ in items) and len(dict(items)) == len(items):
        return dict(items)
    values = [value for _, value in items]
    return values[0] if bracket == "(" and len(values) == 1 else values  # F("cat"), Set([...])


def _is_data(value: Any, bracket: str, previous: str, name: str) -> bool:
    """Unlike `table["key"]`, the size in `[5]string`, `split(",")` or `() => { say("hi") }`."""
    if bracket == "(":
        return not SPLITS.fullmatch(name)
    if not isinstance(value, list) or len(value) > 1:
        return value is not None
    if bracket == "{":
        return previous not in (")", "=>", "name")
    return previous not in ("name", "]", ")") and not str(value).strip("[']").isdigit()
