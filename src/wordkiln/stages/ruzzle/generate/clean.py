"""Deal and change boards so that they spell few rude words, and mostly none."""

from random import Random

from wordkiln.stages.ruzzle.generate.appraise import Candidate
from wordkiln.stages.ruzzle.generate.censor import Censor, without_longer_forms
from wordkiln.stages.ruzzle.generate.dealer import Dealer, Layout
from wordkiln.stages.ruzzle.generate.order import Order
from wordkiln.stages.ruzzle.rules.game import Game
from wordkiln.words.rude import rude_spellings

MOST_SWAPS = 100  # to clean a deal
MOST_TRIES = 30  # to find a change, or a layout, that adds no rude word
LAYOUTS_COMPARED = 1_000  # before a rude word is taken to be unavoidable
LET_THROUGH = 3  # one in so many changes that add one rude word


class CleanDealer:
    def __init__(self, dealer: Dealer, game: Game, order: Order) -> None:
        self._dealer, shape = dealer, order.shape(game)
        spellings = rude_spellings(game.language).spellings
        self._mildest = dealer.layout()
        if order.with_words:
            self._mildest, excused = self._least_rude(Censor(spellings, game, shape), game, order)
            spellings -= excused
        self.censor = Censor(without_longer_forms(spellings), game, shape)

    def deal(self) -> Candidate:
        """Letters are only swapped, so that the board is still one that the dice could show."""
        layouts = self._dealer.layouts(MOST_TRIES)
        layout = next((x for x in layouts if not self.censor.count(x)), self._mildest)
        candidate = self._dealer.deal(layout)
        finds = self.censor.finds(candidate.letters)
        for _ in range(MOST_SWAPS):
            if not finds:
                break
            swapped = self._dealer.swap(
                candidate, [x for x in finds[0].path if x in candidate.free]
            )
            if self.censor.count(swapped.letters) <= len(finds):
                candidate, finds = swapped, self.censor.finds(swapped.letters)
        return candidate

    def change(self, candidate: Candidate, rude: int, rng: Random) -> tuple[Candidate, int]:
        """A change to a board with so many `rude` words, and how many it then has.

        Most that add any are passed over here, since counting all words costs far more.
        """
        for _ in range(MOST_TRIES):
            changed = self._dealer.change(candidate)
            if changed.letters != candidate.letters:
                count = self.censor.count(changed.letters)
                if count <= rude or (count == rude + 1 and not rng.randrange(LET_THROUGH)):
                    return changed, count
        return candidate, rude

    def _least_rude(self, censor: Censor, game: Game, order: Order) -> tuple[Layout, set[str]]:
        """A layout of the wanted words, and what they cannot help spelling: GRASS has ASS."""
        language = game.language
        wanted = " ".join(language.on_board(language.lower(word)) for word in order.with_words)
        best = self._mildest
        spelled = {find.word for find in censor.finds(best)}
        for layout in self._dealer.layouts(LAYOUTS_COMPARED):
            if all(word in wanted or word[::-1] in wanted for word in spelled):
                break
            if censor.count(layout) < len(spelled):
                best, spelled = layout, {find.word for find in censor.finds(layout)}
        return best, spelled
