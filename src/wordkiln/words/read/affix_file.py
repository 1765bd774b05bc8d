"""What a Hunspell `.aff` file says of how stems become words. The rest of it is for spelling."""

import codecs
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from wordkiln.core.errors import UserError
from wordkiln.core.text import plain_lines, read_bytes, unicode_text
from wordkiln.words.read.table import MAX_BYTES

Flags = frozenset[str]

ENCODING_LINE = re.compile(rb"(?:^|[\r\n]|\xef\xbb\xbf)[ \t]*SET[ \t]+(?:microsoft-)?([!-~]+)")
# Hunspell's names that Python lacks.
ENCODING_NAMES = {"TIS620-2533": "tis-620"}
FLAG_PATTERNS = {"short": ".", "long": "..", "num": r"(?<!\d)0*(\d+)", "UTF-8": "."}
SPECIAL_FLAGS = ("FORBIDDENWORD", "NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND", "CIRCUMFIX")


class Affix(NamedTuple):
    strip: str
    add: str
    condition: tuple[str, ...]
    """A pattern for each letter at that end of the stem."""
    flags: Flags
    """Its continuation flags: those of the affixes that may join it, and any special ones."""
    crosses: bool
    """Whether an affix may be added at the other end too."""


@dataclass
class AffixFile:
    encoding: str
    flag_type: str = "short"
    aliases: list[str] = field(default_factory=list)
    prefixes: dict[str, list[Affix]] = field(default_factory=dict)
    suffixes: dict[str, list[Affix]] = field(default_factory=dict)
    special: dict[str, str] = field(default_factory=dict)
    """The flag for each of `SPECIAL_FLAGS` that the file gives."""
    switches: set[str] = field(default_factory=set)
    ignored: dict[int, None] = field(default_factory=dict)
    respellings: dict[str, str] = field(default_factory=dict)

    def flags(self, text: str) -> Flags:
        """Those after the slash of a stem or an affix."""
        if self.aliases and text:
            if not (text.isdecimal() and 0 < int(text) <= len(self.aliases)):
                raise ValueError(f"{text} is not the number of an AF line")
            text = self.aliases[int(text) - 1]
        return frozenset(self.split_flags(text))

    def split_flags(self, text: str) -> list[str]:
        if self.flag_type != "UTF-8" and not text.isascii():  # other flags are made of bytes
            text = text.encode(self.encoding, "surrogateescape").decode("latin-1")
        return re.findall(FLAG_PATTERNS[self.flag_type], text)


def read_affix_file(path: Path, encoding: str | None = None) -> AffixFile:
    """`encoding` overrules the one that the file names."""
    data = read_bytes(path, MAX_BYTES)
    text = unicode_text(data)
    named = ENCODING_LINE.search(text.encode() if text else data)
    encoding = encoding or (named[1].decode() if named else "latin-1")
    try:
        affixes = AffixFile(codecs.lookup(ENCODING_NAMES.get(encoding, encoding)).name)
        # Hungarian's file has flags and comments that are not in its encoding.
        text = text or data.decode(affixes.encoding, "surrogateescape")
    except (LookupError, ValueError):
        raise UserError(
            f"{path}: cannot be read as '{encoding}'. Name its encoding in its SET line."
        ) from None
    lines = plain_lines(text).split("\n")
    rows = [(n, row) for n, line in enumerate(lines, 1) if (row := re.findall("[^ \t]+", line))]
    # How flags are written holds for the whole file, wherever it is said.
    rows.sort(key=lambda row: row[1][0] not in ("FLAG", "AF", "IGNORE"))
    groups: dict[tuple[str, str], tuple[bool, int]] = {}
    for line, (key, *values) in rows:
        try:
            if key in ("PFX", "SFX"):
                _add_affix(affixes, groups, key, values)
            else:
                _add_setting(affixes, key, values)
        except (IndexError, ValueError) as error:
            cause = "it is too short" if isinstance(error, IndexError) else error
            raise UserError(
                f"{path}, line {line}: is not a {key} line of Hunspell's ({cause}). Correct it."
            ) from None
    for (kind, flag), (_, missing) in groups.items():
        if missing:
            raise UserError(f"{path}: lacks {missing} of the lines of {kind} {flag}. Get it again.")
    return affixes


def _add_setting(affixes: AffixFile, key: str, values: list[str]) -> None:
    if key == "FLAG":
        if values[0] not in FLAG_PATTERNS:
            raise ValueError("the type must be long, num or UTF-8")
        affixes.flag_type = values[0]
    elif key == "AF" and key in affixes.switches:  # the first gives their number
        affixes.aliases.append("".join(values[:1]))
    elif key == "OCONV" and key in affixes.switches:
        affixes.respellings[values[0]] = values[1]
    elif key == "IGNORE":
        affixes.ignored = dict.fromkeys(map(ord, values[0]))
    elif key in SPECIAL_FLAGS:
        affixes.special[key.replace("PSEUDOROOT", "NEEDAFFIX")] = affixes.split_flags(values[0])[0]
    affixes.switches.add(key)


def _add_affix(
    affixes: AffixFile,
    groups: dict[tuple[str, str], tuple[bool, int]],
    kind: str,
    values: list[str],
) -> None:
    """`groups` says of each flag whether it crosses, and how many of its lines are to come."""
    flag = affixes.split_flags(values[0])[0]
    crosses, to_come = groups.get((kind, flag), (False, 0))
    if not to_come:
        if not values[2].isdecimal():
            raise ValueError("its group's first line must count it")
        groups[kind, flag] = values[1] == "Y", int(values[2])
        return
    groups[kind, flag] = crosses, to_come - 1
    add, _, flags = values[2].partition("/")
    strip, add = ("" if text == "0" else text for text in (values[1], add))
    if re.search("[\udc80-\udcff]", strip + add):
        raise ValueError(f"it is not in {affixes.encoding}")
    letters = re.findall(r"\[(\^?)([^\]]+)\]|(.)", "".join(values[3:4]))
    condition = tuple(
        "." if single == "." else f"[{negation}{re.escape(several or single)}]"
        for negation, several, single in letters
    )
    affix = Affix(strip, add.translate(affixes.ignored), condition, affixes.flags(flags), crosses)
    (affixes.prefixes if kind == "PFX" else affixes.suffixes).setdefault(flag, []).append(affix)
