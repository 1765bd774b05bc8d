"""What a program's statements assign: lists, in the shapes of JSON, and strings. Nothing is run."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise, takewhile
from typing import Any

from wordkiln.words.letters import has_letter
from wordkiln.words.read.code_tokens import Token

JOINT = "\x1f"  # stands where two strings are joined letter to letter, as if a comma were lost
NOTHING = Token("", "", 0)
ASSIGNS = ("=", "+=", "<-")
NAMING = ("word", "string")
ADDS = re.compile(r"(?i)add(All|Range)?|append|extend|\w*push\w*|emplace\w*|unshift|insert|update")
REMOVES = re.compile(r"(?i)(remove|delete|difference)\w*|discard|erase|without")
MAKES_A_LIST = re.compile(r"\w*(Of|asList)|of|c|concat|\W+")
SPLITS = re.compile(r"(?i)(str)?split\w*|explode")
NUMBER = re.compile(r"-?(0x[\da-fA-F]+|\d[\d._]*)")


class Program:
    def __init__(self, tokens: list[Token]) -> None:
        self.variables: dict[str, Any] = {}
        self.strings: list[tuple[str, str]] = []  # all that were assigned, after their variables
        self.unassigned: list[Any] = []
        self._take_block(tokens)

    def _take_block(self, tokens: list[Token]) -> None:
        for statement in _statements(tokens):
            self._check_nothing_is_removed(statement)
            latest = ""  # a name holds over commas, in `words = "ox", "elk"`
            for name, mark, expression in _assignments(statement):
                values, receiver = self._values(expression), self._receiver(expression)
                if mark.kind == "[" and self._list(name) and expression[0].kind == "string":
                    receiver = name  # as in `words[9] = "ox"`
                if receiver and name in ("", receiver):
                    name, values = receiver, [x if isinstance(x, list) else [x] for x in values]
                elif self._list(name) and mark.kind != "+=":
                    name = f"{name} (line {mark.line})"
                latest = name or latest
                for value in values:
                    self._take(latest if isinstance(value, str) else name, value)

    def _check_nothing_is_removed(self, statement: list[Token]) -> None:
        """Only running it would tell whether `words.remove("ox")` or `words - {"ox"}` happens."""
        tokens = [token for token in statement if token.kind != "."]
        for source, action, bracket in zip(tokens, tokens[1:], tokens[2:], strict=False):
            if action.kind == "-" or REMOVES.fullmatch(action.text):
                held = self._list(source.text) or [each.text for each in source.inside]
                for given in (x for each in bracket.inside for x in (each, *each.inside)):
                    if given.kind == "string" and given.text in held:
                        raise ValueError(f"line {given.line} takes {given.text[:40]!r} from a list")

    def _take(self, name: str, value: Any) -> None:
        if isinstance(value, str):
            self.strings += [(name, value)] if name and has_letter(value) else []
            self.variables[name] = self._list(name) or value
        elif not name:
            self.unassigned += [value] if value else []
        elif isinstance(known := self._list(name), list):
            known += value
        else:
            self.variables[name] = [*known, *value] if known else value.copy()

    def _list(self, name: str) -> Any:
        """Or object. None if the variable holds neither."""
        return None if isinstance(value := self.variables.get(name), str) else value or None

    def _receiver(self, expression: list[Token]) -> str:
        """The list that `words.add("ox")`, `append(words, "ox")` or `words << "ox"` adds to."""
        for place, (method, call) in enumerate(pairwise(expression)):
            if call.kind == "<<" or (call.kind == "(" and ADDS.fullmatch(method.text)):
                names = [x.text for x in expression[: place + 1] + call.inside[:2]]
                return next((x for x in names if isinstance(self.variables.get(x), list)), "")
        return ""

    def _values(self, expression: list[Token], *, is_argument: bool = False) -> list[Any]:
        """The literals in it, and the values of the variables that it adds up."""
        values: list[Any] = []
        padded = [NOTHING, NOTHING, *expression, NOTHING, NOTHING]
        for place, token in enumerate(expression):
            earlier, before, _, after, later = padded[place : place + 5]
            follows_string = bool(values) and isinstance(values[-1], str)
            if token.kind == "string":
                if follows_string and (earlier if before.kind in "+." else before).kind == "string":
                    is_run_on = values[-1][-1:].isalpha() and token.text[:1].isalpha()
                    values[-1] += (JOINT if is_run_on else "") + token.text
                elif not before.kind.endswith(("==", "!=")):
                    values.append(token.text)
            elif number := NUMBER.match(token.text):
                values.append(str(int(number[1], 16)) if "x" in number[1] else number[1])
            elif token.kind == "word" and (after.kind in "+|" or later.text == "concat"):
                is_summed = not is_argument or any(each.is_bracket for each in expression)
                values += filter(None, [is_summed and self.variables.get(token.text)])
            elif token.kind == "(" and SPLITS.fullmatch(before.text):
                given = [each.text for each in token.inside if each.kind == "string"]
                given += ["\n"] if before.text == "splitlines" else []
                values += _split([values.pop(), *given] if follows_string else given)
            elif token.is_bracket and (value := self._inside(token, before)) is not None:
                if not (earlier.kind == "." and any(values)) or before.text == "concat":
                    values.append(value)
                elif value and not isinstance(value, str):  # given to a method of the value
                    self.unassigned.append(value)
        return values

    def _inside(self, bracket: Token, before: Token) -> Any:
        """A list, an object, or what a call such as `F("cat")` wraps. A block has no value."""
        tokens, kinds = bracket.inside, {token.kind for token in bracket.inside}
        if (bracket.kind == "{" or not bracket.is_closed) and _is_block(tokens):
            return self._take_block(tokens)
        if kinds & {"string", ","} and not bracket.is_closed:
            raise ValueError(f"a bracket opens on line {bracket.line} and never closes")
        if "string" in kinds and kinds - {"string", "word", ","} in ({"'"}, {'"'}):
            line = next(token.line for token in tokens if token.kind in "'\"")
            raise ValueError(f"a quote opens on line {line} and never closes")
        if bracket.kind == "[" and tokens[1:] and kinds <= {"string", "|"}:  # with no commas
            return [token.text for token in tokens if token.kind == "string"]
        is_call = bracket.kind == "(" and not MAKES_A_LIST.fullmatch(before.text)
        parts = list(_assignments(tokens))
        if parts[1:] and all(key and x[-1].text.lower() == "true" for key, _, x in parts):
            return [key for key, *_ in parts]  # a set
        items: list[tuple[str, Any]] = []
        for key, _, expression in parts:
            for value in (terms := self._values(expression, is_argument=is_call)):
                is_term = expression[-1].kind == "word" or len(terms) > 1  # as in `[...easy, "ox"]`
                is_spread = is_term and not key and isinstance(value, list)
                items += [(key, each) for each in (value if is_spread else [value]) if each != []]
        if items and len({key for key, _ in items if key}) == len(items):
            return dict(items)
        values = [value for _, value in items]
        if bracket.kind != "[":
            is_wrapped = len(values) == 1 and (bracket.kind == "(" or isinstance(values[0], list))
            return values[0] if is_wrapped else values
        # As in `table["key"]`, or the size in `[5]string`.
        is_index = before.kind == "word" or before.is_bracket or str(values[:1])[2:-2].isdigit()
        return None if is_index and len(values) < 2 else values


def parts_of(text: str, separator: str = "") -> list[str]:
    """A string that lists words, split at the program's separator if that is plain text."""
    is_given = separator and separator in text
    parts = text.split(separator) if is_given else re.split(r"[,;|\0 \t\n]", text)
    return [part.strip() for part in parts if part.strip()]


def _split(strings: list[str]) -> list[list[str]]:
    """The longest is the text, whichever comes first."""
    text, separator, *_ = *sorted(strings, key=len, reverse=True), "", ""
    return [parts] if len(parts := parts_of(text, separator)) > 1 else []


def _is_block(tokens: list[Token]) -> bool:
    kinds = [token.kind for token in tokens]
    is_one_statement = kinds[:1] == ["word"] and not {*kinds[1:2]} & {":", "="} and "," not in kinds
    return is_one_statement or ";" in kinds or len(list(_statements(tokens))) > 1


def _statements(tokens: list[Token]) -> Iterator[list[Token]]:
    """One ends at a semicolon, or with its line if a name opens the next."""
    start = 0
    for place, (before, token) in enumerate(pairwise(tokens), 1):
        opens = token.starts_line and (token.kind == "word" or token.kind[0] in "$@#")
        if before.kind == ";" or (opens and before.kind not in (*ASSIGNS, "+", ",", ".")):
            yield tokens[start:place]
            start = place
    yield tokens[start:]


def _assignments(tokens: list[Token]) -> Iterator[tuple[str, Token, list[Token]]]:
    """Each expression, after its variable or key if it has one, and the mark that says so."""
    runs = groupby(tokens, lambda token: token.kind in (",", ";"))
    for part in (list(run) for is_comma, run in runs if not is_comma):
        name, mark, start = "", NOTHING, 0
        for place, (before, token) in enumerate(pairwise([NOTHING, *part])):
            is_key = token.kind == ":" or (before.kind == "string" and token.text in ("=>", "to"))
            is_named = before.kind.endswith("define") or token.text in ("return", "default")
            is_target = token.kind in ASSIGNS or (is_key and place == 1)
            if is_target or (is_named and token.kind == "word" and not name):
                # Before the target may stand a value, or a block as in `if (a) {} else b =`.
                if head := [x for x in part[start : place - 1] if name or x.kind == "{"]:
                    yield name, mark, head
                if mark.kind != ":":  # in `words: list =`, the name is already the key
                    name = _name(part[start:place]) if is_target else token.text
                mark, start = before if before.kind == "[" else token, place + 1
        ending = [token.kind for token in part[-2:] + part[-1].inside[:1]]
        if not name and ending == ["word", "{", "string"]:  # as in C++'s words{"ox", "elk"}
            name, mark = part[-2].text, part[-1]
        if part[start:]:
            yield name, mark, part[start:]


def _name(target: list[Token]) -> str:
    """That of `char *words[] PROGMEM`, of `words: list[str]`, or of Lua's `["ox"]`."""
    tokens = target[0].inside if len(target) == 1 and target[0].is_bracket else target
    names = [x.text for x in takewhile(lambda x: x.kind != ":", tokens) if x.kind in NAMING]
    return next((name for name in reversed(names) if name != "PROGMEM"), "")
