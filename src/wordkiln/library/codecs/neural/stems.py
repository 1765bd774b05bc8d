"""Split a list into stems, which the trie spells out, and the words that endings make of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from wordkiln.core.arrays import Flags, Ints
from wordkiln.library.codecs.neural.endings import Ending
from wordkiln.library.codecs.neural.spelling import Spelling

MAX_BLOCK_WORDS = 255


@dataclass(frozen=True)
class Stems:
    """A word's *place* is its row in `whole`, and both arrays have an item for each."""

    whole: Spelling
    rules: Sequence[Ending]
    source: Ints
    """The place of the word's stem. A stem is its own."""
    ending: Ints
    """The number of the ending that makes the word, unless it is a stem."""

    @classmethod
    def of(cls, whole: Spelling, endings: Sequence[Ending] = ()) -> "Stems":
        """A word goes to the longest stem that makes it: hoped to hope, and not to hop.

        The least word of all stays a stem, since a block must start with one.
        """
        source = np.arange(len(whole.words))
        ending = np.zeros_like(source)
        if endings:
            spelt = whole.spelt()
            makers: dict[bytes | None, tuple[int, int]] = {}
            for place in np.argsort(whole.lengths, kind="stable").tolist():
                if place and spelt[place] in makers:
                    source[place], ending[place] = makers[spelt[place]]
                    continue
                for number, rule in enumerate(endings):
                    makers[rule.of(spelt[place])] = place, number
        stems = cls(whole, endings, source, ending)
        # A block can start only at a stem, and must be able to hold all up to the next.
        crowded = np.repeat(np.diff(stems.places) > MAX_BLOCK_WORDS, np.diff(stems.places))
        return replace(stems, source=np.where(crowded, np.arange(len(source)), source))

    @cached_property
    def is_made(self) -> Flags:
        made: Flags = self.source != np.arange(len(self.source))
        return made

    @cached_property
    def places(self) -> Ints:
        """The places of the stems, and then the length of the list."""
        return np.append(np.flatnonzero(~self.is_made), len(self.source))

    @cached_property
    def spelling(self) -> Spelling:
        """The spelling of the stems alone."""
        return self.whole.part(self.places[:-1]) if self.is_made.any() else self.whole

    @cached_property
    def endings(self) -> Ints:
        """By stem: a bit for each ending that makes a word of it."""
        return self.sum_by_stem(self.is_made << self.ending)

    def sum_by_stem(self, by_word: Ints) -> Ints:
        sums = np.zeros_like(self.source)
        np.add.at(sums, self.source, by_word)
        return sums[self.places[:-1]]

    def changes_tried(self) -> Ints:
        """By word: the most items of the table ENDINGS that the decoder reads to make it."""
        items = np.cumsum([1 + len(rule.exceptions) for rule in self.rules])
        tried: Ints = items[self.ending] * self.is_made
        return tried

    def order(self) -> list[str]:
        """The words as the decoder gives them: each stem, then its forms, last ending first."""
        places = np.lexsort((-self.ending, self.is_made, self.source))
        return [self.whole.words[place] for place in places.tolist()]

    def parted_by_cut(self) -> Ints:
        """By stem: how many words a block that started with it would part from their stems."""
        own = np.arange(len(self.source))
        steps = np.zeros(len(own) + 1, np.int64)
        np.add.at(steps, np.minimum(own, self.source) + 1, 1)
        np.add.at(steps, np.maximum(own, self.source) + 1, -1)
        return steps.cumsum()[self.places[:-1]]

    def cut_at(self, starts: Ints) -> "Stems":
        """For blocks that start at these places. A search decodes the one block where its word
        would be in sorted order, so a word whose stem is in another becomes a stem itself."""
        own = np.arange(len(self.source))
        block = np.searchsorted(starts, own, side="right")
        parted = block != block[self.source]
        return replace(self, source=np.where(parted, own, self.source)) if parted.any() else self
