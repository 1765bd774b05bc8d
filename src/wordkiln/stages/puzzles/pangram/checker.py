"""Check a pangram's guarantee. This shares no code with the maker."""

from bisect import bisect_left
from collections.abc import Iterator

from wordkiln.stages.puzzles.order import SHORTEST_ANSWER, Order
from wordkiln.stages.puzzles.puzzle import Puzzle, read_tiles
from wordkiln.stages.puzzles.stock import Stock
from wordkiln.words.blocklist import blocked_words

# The letters' places: as written, and in a flower by its rows, round it and across it.
LINES_OF_SIGHT = ["0123456", "1260354", "12345612345", "65432165432"]
LINES_OF_SIGHT += ["104", "401", "205", "502", "306", "603"]


class PangramChecker:
    def __init__(self, order: Order, stock: Stock) -> None:
        self.order, self.stock = order, stock
        self._places = sorted(range(len(stock.words)), key=stock.played.__getitem__)
        self._played = [stock.played[place] for place in self._places]
        self._rude = sorted(stock.rude.spellings)
        self._blocked = blocked_words(stock.language, "children")

    def faults(self, puzzle: Puzzle) -> Iterator[str]:
        letters = read_tiles(puzzle.puzzle, self.stock.language)
        shortest = self.order.length or SHORTEST_ANSWER
        if not len(letters) == len(set(letters)) == 7:
            yield "it does not have seven different letters"
            return
        found = {
            self.stock.words[self._places[index]]: played
            for index in _spelled(self._played, letters)
            if len(played := self._played[index]) >= shortest and letters[0] in played
        }
        if sorted(puzzle.answers) != sorted(found):
            yield f"the answers are wrong in {sorted(found.keys() ^ puzzle.answers)}"
        fewest, most = self.order.answer_bounds(self.stock.is_picked)
        if not fewest <= len(found) <= most:
            yield f"its {len(found)} answers are out of bounds"
        pangrams = sorted(word for word, played in found.items() if len(set(played)) == 7)
        if sorted(puzzle.pangrams) != pangrams:
            yield "the list of pangrams is wrong"
        if not any(map(self.stock.may_be_answer, pangrams)):
            yield "no fair word uses all seven letters"
        if not self.stock.is_picked:
            yield from (f"the answer {word} is rude" for word in found if word in self._blocked)
        shown = "/".join("".join(letters[int(at)] for at in line) for line in LINES_OF_SIGHT)
        for rude in (self._rude[index] for index in _spelled(self._rude, letters)):
            if rude in shown:
                yield f"the letters show the rude {rude}"
            elif len(rude) >= shortest and letters[0] in rude and not self.stock.is_picked:
                yield f"the letters can spell the rude {rude}"


def _spelled(words: list[str], letters: str, start: str = "") -> Iterator[int]:
    """The places in a sorted list of the words that go on from `start` with only those letters."""
    for letter in letters:
        prefix = start + letter
        place = bisect_left(words, prefix)
        while place < len(words) and words[place] == prefix:
            yield place
            place += 1
        if place < len(words) and words[place].startswith(prefix):
            yield from _spelled(words, letters, prefix)
