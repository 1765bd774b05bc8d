"""The words that Hunspell's affixes make of a stem. Compounds are not made."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from wordkiln.words.read.affix_file import Affix, AffixFile, Flags

REMEMBERED_ENDS = 100_000


class End:
    """The prefixes of a dictionary, or its suffixes."""

    def __init__(self, groups: dict[str, list[Affix]], file: AffixFile, *, is_start: bool) -> None:
        in_compounds = file.special.get("ONLYINCOMPOUND")
        self._groups = {
            flag: [affix for affix in group if in_compounds not in affix.flags]
            for flag, group in groups.items()
        }
        self._is_start = is_start
        self._letters_to_keep = 0 if "FULLSTRIP" in file.switches else 1
        self._reach = {
            flag: 1 + max((max(len(each.strip), len(each.condition)) for each in group), default=0)
            for flag, group in groups.items()
        }
        # Stems that end alike take the same affixes, so few conditions need to be tried.
        self._fitting = lru_cache(REMEMBERED_ENDS)(self._find_fitting)
        self._pattern = cache(lambda condition: re.compile("".join(condition)))
        self.own_flags = lru_cache(REMEMBERED_ENDS)(lambda flags: sorted(flags & groups.keys()))

    def added(self, word: str, flag: str) -> Iterator[tuple[str, Affix]]:
        if self._is_start:
            for affix in self._fitting(flag, word[: self._reach[flag]]):
                yield affix.add + word[len(affix.strip) :], affix
        else:
            for affix in self._fitting(flag, word[-self._reach[flag] :]):
                yield word[: len(word) - len(affix.strip)] + affix.add, affix

    def _find_fitting(self, flag: str, end: str) -> list[Affix]:
        return [affix for affix in self._groups[flag] if self._fits(affix, end)]

    def _fits(self, affix: Affix, end: str) -> bool:
        start = 0 if self._is_start else len(end) - len(affix.condition)
        return (
            (end.startswith if self._is_start else end.endswith)(affix.strip)
            and len(end) >= max(len(affix.strip) + self._letters_to_keep, len(affix.condition))
            and bool(self._pattern(affix.condition).match(end, start))
        )


class Inflector:
    """A word takes up to two suffixes and a prefix, or with COMPLEXPREFIXES the reverse."""

    def __init__(self, file: AffixFile) -> None:
        self._double = End(file.suffixes, file, is_start=False)
        self._single = End(file.prefixes, file, is_start=True)
        if "COMPLEXPREFIXES" in file.switches:
            self._double, self._single = self._single, self._double
        self._needs_affix = file.special.get("NEEDAFFIX")
        self._circumfix = file.special.get("CIRCUMFIX")
        self._in_compounds = file.special.get("ONLYINCOMPOUND")
        prefixes = file.suffixes if "COMPLEXPREFIXES" in file.switches else file.prefixes
        self._brought = {
            flag: frozenset().union(*(affix.flags for affix in group))
            for flag, group in prefixes.items()
        }

    def forms(self, stem: str, flags: Flags) -> Iterator[str]:
        """Some may come twice. The names below are those of the usual case."""
        if self._in_compounds in flags:
            return
        if self._needs_affix not in flags:
            yield stem
        yield from self._prefixed(stem, flags, ())
        # A prefix may bring suffixes that the stem does not take without it.
        brought = (self._brought[flag] for flag in self._single.own_flags(flags))
        for flag in self._double.own_flags(flags.union(*brought)):
            needed = None if flag in flags else flag
            for word, suffixes in self._suffixed(stem, flag):
                if not needed and self._is_whole(suffixes):
                    yield word
                if self._brought and all(suffix.crosses for suffix in suffixes):
                    yield from self._prefixed(word, flags, suffixes, needed)

    def _suffixed(self, stem: str, flag: str) -> Iterator[tuple[str, tuple[Affix, ...]]]:
        for word, first in self._double.added(stem, flag):
            yield word, (first,)
            for next_flag in self._double.own_flags(first.flags) if first.flags else ():
                for longer, second in self._double.added(word, next_flag):
                    yield longer, (first, second)

    def _prefixed(
        self, word: str, flags: Flags, suffixes: tuple[Affix, ...], needed: str | None = None
    ) -> Iterator[str]:
        """With each prefix that the stem or a suffix allows, and that has the `needed` flag."""
        for suffix in suffixes:
            flags = flags | suffix.flags if suffix.flags else flags
        for flag in self._single.own_flags(flags):
            for longer, prefix in self._single.added(word, flag):
                may_join = (prefix.crosses or not suffixes) and (
                    not needed or needed in prefix.flags
                )
                if may_join and self._is_whole(suffixes, prefix):
                    yield longer

    def _is_whole(self, suffixes: tuple[Affix, ...], prefix: Affix | None = None) -> bool:
        """Whether no affix waits for another: the other half of a circumfix, or just any."""
        if not (self._circumfix or self._needs_affix):
            return True
        opens = prefix is not None and self._circumfix in prefix.flags
        if opens != any(self._circumfix in suffix.flags for suffix in suffixes):
            return False
        affixes = (*suffixes, prefix) if prefix else suffixes
        return len(suffixes) == 2 or any(self._needs_affix not in each.flags for each in affixes)
