"""The rules in plain Python: what the solver must agree with, and its baseline in the benchmark."""

from functools import cache

# Each game's shortest word and its score for a length, written apart from the games' files.
RULES = {
    "ruzzle": (2, lambda n: 5 * max(0, n - 4)),
    "word-blitz": (2, lambda n: {2: 3, 3: 4, 4: 6, 5: 9, 6: 11}.get(n, 2 * n)),
    "word-hunt": (3, lambda n: {3: 100, 4: 400, 5: 800}.get(n, 400 * n - 1000)),
    "word-streak": (2, lambda n: {5: 3, 6: 6}.get(n, 0 if n < 5 else 5 * n - 25)),
    "squaredle": (4, lambda n: n),
    "boggle": (3, lambda n: {3: 1, 4: 1, 5: 2, 6: 3, 7: 5}.get(n, 11)),
}


@cache
def adjacent(rows, columns):
    def touch(a, b):
        return abs(a // columns - b // columns) <= 1 and abs(a % columns - b % columns) <= 1

    tiles = range(rows * columns)
    return [[b for b in tiles if a != b and touch(a, b)] for a in tiles]


def tile_score(board, path, values):
    points, factor = 0, 1
    for tile in path:
        bonus = board.bonuses[tile]
        points += values[board.letters[tile]] * {"2L": 2, "3L": 3}.get(bonus, 1)
        factor *= {"2W": 2, "3W": 3}.get(bonus, 1)
    return points * factor


class PlainSolver:
    def __init__(self, words, values, game="ruzzle"):
        shortest, self.length_score = RULES[game]
        self.game = game
        self.words = {word for word in words if len(word) >= shortest}
        self.prefixes = {word[:end] for word in self.words for end in range(1, len(word) + 1)}
        self.values = values

    def solve(self, board):
        best, prefixes, near = {}, self.prefixes, adjacent(*board.shape)
        letters = [letter or "." for letter in board.letters]

        def walk(text, path):
            if text in self.words:
                points = tile_score(board, path, self.values) + self.length_score(len(text))
                if text not in best or points > best[text][1]:
                    best[text] = (text, points, path)
            for tile in near[path[-1]]:
                if tile not in path and (longer := text + letters[tile]) in prefixes:
                    walk(longer, (*path, tile))

        for tile, letter in enumerate(letters):
            walk(letter, (tile,))
        if self.game == "boggle" and len(letters) >= 25:  # Big Boggle
            best = {word: find for word, find in best.items() if len(word) >= 4}
        return sorted(best.values(), key=lambda find: (-find[1], find[0]))
