"""Seeded mazes of many shapes, as text."""

import random

Grid = list[list[str]]


def room(height: int, width: int) -> Grid:
    inner = ["#" + " " * width + "#"] * height
    return [list(row) for row in ["#" * (width + 2), *inner, "#" * (width + 2)]]


def corridors(rng: random.Random, cells: int, loops: float, tunnels: int = 0) -> Grid:
    """A perfect maze of `cells` by `cells`, with the share `loops` of its inner walls removed."""
    side = 2 * cells + 1
    grid = [["#"] * side for _ in range(side)]
    grid[1][1] = " "
    trail = [(1, 1)]
    while trail:
        r, c = trail[-1]
        ahead = [(r + 2, c), (r - 2, c), (r, c + 2), (r, c - 2)]
        fresh = [(y, x) for y, x in ahead if 0 < y < side and 0 < x < side and grid[y][x] == "#"]
        if not fresh:
            trail.pop()
            continue
        y, x = rng.choice(fresh)
        grid[y][x] = grid[(r + y) // 2][(c + x) // 2] = " "
        trail.append((y, x))
    for r in range(1, side - 1):
        for c in range(1 + r % 2, side - 1, 2):
            if rng.random() < loops:
                grid[r][c] = " "
    for r in rng.sample(range(1, side, 2), tunnels):
        grid[r][0] = grid[r][-1] = " "
    return grid


def floor(grid: Grid) -> list[tuple[int, int]]:
    return [(r, c) for r, row in enumerate(grid) for c, symbol in enumerate(row) if symbol == " "]


def with_pellets(rng: random.Random, grid: Grid, kind: str, amount: float = 0) -> str:
    """`full`, `few` (a count), `scattered` (a share of the tiles) or `clustered` (a count)."""
    tiles = floor(grid)
    if kind == "few":
        chosen = rng.sample(tiles, int(amount))
    elif kind == "scattered":
        chosen = [tile for tile in tiles if rng.random() < amount]
    elif kind == "clustered":
        patches = [(*rng.choice(tiles), rng.randint(2, 6)) for _ in range(int(amount))]
        chosen = [
            (r, c)
            for r, c in tiles
            if any(max(abs(r - y), abs(c - x)) <= reach for y, x, reach in patches)
        ]
    else:
        chosen = tiles
    symbols = dict.fromkeys(chosen, ".") | {rng.choice(tiles): "P"}
    return "\n".join(
        "".join(symbols.get((r, c), symbol) for c, symbol in enumerate(row))
        for r, row in enumerate(grid)
    )


def rubble(rng: random.Random, most_side: int, most_pellets: int) -> str:
    """Walls at random and no border, so with tunnels, pockets, rings and strips one tile wide."""
    height, width = rng.randint(1, most_side), rng.randint(1, most_side)
    walls = rng.choice([0, 0.15, 0.3, 0.4])
    symbols = {
        (r, c): rng.choice("###-") if rng.random() < walls else " "
        for r in range(height)
        for c in range(width)
    }
    reached = [rng.choice(list(symbols))]
    symbols[reached[0]] = "P"
    for r, c in reached:
        around = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
        reached += [tile for tile in around if symbols.get(tile) == " " and tile not in reached]
    count = min(len(reached) - 1, rng.choice([0, 1, 3, *[most_pellets] * 7]))
    symbols |= {tile: rng.choice("...o") for tile in rng.sample(reached[1:], count)}
    return "\n".join("".join(symbols[r, c] for c in range(width)) for r in range(height))
