"""Deal boards by a game's dice or by letter frequencies, and change them a little at a time."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import isqrt
from random import Random

from wordkiln.core.errors import UserError
from wordkiln.stages.ruzzle.generate.appraise import Candidate
from wordkiln.stages.ruzzle.generate.order import Order
from wordkiln.stages.ruzzle.rules.board import HOLE, Bonus, neighbours
from wordkiln.stages.ruzzle.rules.game import Game

MOST_PLACING_STEPS = 2_000  # after which a fresh start is likelier to succeed
PLACING_TRIES = 300
SWAP_SHARE = 0.5  # of the changes to letters
NEAR_SHARE = 0.5  # of the swaps, since neighbours that swap keep more of their words
BONUS_SHARE = 0.2  # of all changes

Pins = dict[int, str]  # the tiles that spell the words which must be there
Layout = tuple[str, ...]  # a board with only those tiles


class Dealer:
    def __init__(self, game: Game, order: Order, words: Sequence[str], rng: Random) -> None:
        """`words` are as tiles spell them."""
        self._game, self._rng = game, rng
        self._shape, self._open = order.shape(game), order.open_tiles(game)
        self._tile = re.compile("|".join([*sorted(game.long_tiles, key=len, reverse=True), r"\S"]))
        self._wanted = {word: self._tiles_of(word) for word in order.with_words}
        seen = Counter(self._tile.findall(" ".join(words)))
        counts = {tile: seen[tile] for tile in sorted(seen) if tile not in game.never_dealt}
        if not counts:
            raise UserError(
                f"No word of the list can be played in {game.name}, in {game.language.name}. "
                "Check the language, or give other words."
            )
        self._faces = list(counts)
        self._as_in_words = list(accumulate(counts.values()))
        self._flattened = list(accumulate(isqrt(n * isqrt(n)) for n in counts.values()))
        self._placing_steps = 0

    def layout(self) -> Layout:
        if layout := next(self.layouts(PLACING_TRIES), None):
            return layout
        raise UserError(
            f"No way was found to lay {', '.join(self._wanted)} on this {self._shape} board. "
            "Ask for fewer words, or choose a larger size."
        )

    def layouts(self, tries: int) -> Iterator[Layout]:
        """Ways to lay the wanted words on an empty board, one for each try that succeeds."""
        words = sorted(self._wanted.values(), key=len, reverse=True)
        for _ in range(tries):
            self._placing_steps = MOST_PLACING_STEPS
            if (pins := self._pin(words, [], {})) is not None:
                yield tuple(pins.get(tile, HOLE) for tile in range(self._shape.tiles))

    def deal(self, layout: Layout) -> Candidate:
        """A new board round the wanted words. `change` will leave those in place."""
        pins = {tile: letters for tile, letters in enumerate(layout) if letters != HOLE}
        letters = dict(zip(self._open, self._roll(), strict=False)) | pins
        places = self._rng.sample(self._open, len(self._open))
        bonuses = dict(zip(places, self._game.bonuses, strict=False))
        tiles = range(self._shape.tiles)
        return Candidate(
            tuple(letters.get(tile, HOLE) for tile in tiles),
            tuple(bonuses.get(tile, Bonus.NONE) for tile in tiles),
            tuple(tile for tile in self._open if tile not in pins),
        )

    def change(self, candidate: Candidate) -> Candidate:
        """Swap two bonuses, swap two letters, or draw one letter anew."""
        rng, letters, bonuses = self._rng, list(candidate.letters), list(candidate.bonuses)
        free = candidate.free
        if self._game.bonuses and rng.random() < BONUS_SHARE:
            first = rng.choice([tile for tile in self._open if bonuses[tile]])
            second = rng.choice(self._open)
            bonuses[first], bonuses[second] = bonuses[second], bonuses[first]
        elif free and rng.random() < SWAP_SHARE:
            first = rng.choice(free)
            near = [tile for tile in neighbours(self._shape)[first] if tile in free]
            second = rng.choice(near if near and rng.random() < NEAR_SHARE else free)
            letters[first], letters[second] = letters[second], letters[first]
        elif free:
            (letters[rng.choice(free)],) = rng.choices(self._faces, cum_weights=self._flattened)
        return Candidate(tuple(letters), tuple(bonuses), free)

    def swap(self, candidate: Candidate, tiles: Sequence[int]) -> Candidate:
        """Move the letter of one of these free tiles. The game's dice could show the result."""
        first, second = self._rng.choice(tiles), self._rng.choice(candidate.free)
        letters = list(candidate.letters)
        letters[first], letters[second] = letters[second], letters[first]
        return candidate._replace(letters=tuple(letters))

    def _roll(self) -> Iterator[str]:
        """Random tiles without end. When the game's dice run out, a further set is rolled."""
        rng, dice = self._rng, self._game.dice
        while True:
            if dice:
                yield from map(rng.choice, rng.sample(dice, len(dice)))
            else:
                yield from rng.choices(self._faces, cum_weights=self._as_in_words)

    def _tiles_of(self, word: str) -> list[str]:
        language = self._game.language
        tiles = self._tile.findall(language.on_board(language.lower(word)))
        if lacking := [tile for tile in tiles if tile in self._game.never_dealt]:
            raise UserError(
                f"'{word}' needs a {language.upper(lacking[0])} tile, which {self._game.name} "
                "never deals. Choose another word."
            )
        if len(tiles) > len(self._open):
            raise UserError(
                f"'{word}' needs {len(tiles)} tiles, and the board has {len(self._open)}. "
                "Choose a larger size."
            )
        return tiles

    def _pin(self, words: list[list[str]], path: list[int], pins: Pins) -> Pins | None:
        """Go on from `path` with the first word, then lay the rest. Shared tiles come first."""
        if not words:
            return pins
        if len(path) == len(words[0]):
            return self._pin(words[1:], [], pins)
        letters = words[0][len(path)]
        near = neighbours(self._shape)[path[-1]] if path else self._open
        options = [x for x in near if x in self._open and pins.get(x, letters) == letters]
        self._rng.shuffle(options)
        for tile in sorted(options, key=lambda tile: tile not in pins):
            self._placing_steps -= 1
            if tile in path or self._placing_steps < 0:
                continue
            if found := self._pin(words, [*path, tile], pins | {tile: letters}):
                return found
        return None
