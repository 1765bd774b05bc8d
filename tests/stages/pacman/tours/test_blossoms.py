import random
from functools import cache
from itertools import combinations

import networkx as nx
import pytest

from wordkiln.stages.pacman.tours.blossoms import NOBODY, cheapest_matching


def random_graph(seed, count):
    """Weights, and some free pairs to start from. A path through all makes a matching certain."""
    rng = random.Random(seed)
    share, heaviest = rng.uniform(1, 6) / count, rng.choice([1, 3, 10, 100])
    edges = [(u, v) for u, v in combinations(range(count), 2) if v == u + 1 or rng.random() < share]
    weights = {edge: rng.randint(0, heaviest) for edge in edges}
    return weights, [(u, u + 1) for u in range(0, count, 2) if weights.get((u, u + 1)) == 0]


def matched_weight(count, weights, pairs):
    mates = cheapest_matching(count, weights, pairs)
    assert mates.count(NOBODY) == count % 2
    assert all(mates[v] == u for u, v in enumerate(mates) if v != NOBODY)
    return sum(weights[u, v] for u, v in enumerate(mates) if u < v)


def least_weight(count, weights):
    @cache
    def least(left):
        if not left:
            return 0
        u, *rest = left
        without = [least(tuple(rest))] if len(left) % 2 else []
        paired = (
            weights[u, v] + least(tuple(each for each in rest if each != v))
            for v in rest
            if (u, v) in weights
        )
        return min([*without, *paired], default=float("inf"))

    return least(tuple(range(count)))


def test_agrees_with_brute_force():
    for seed in range(300):
        count = 1 + seed % 13
        weights, pairs = random_graph(seed, count)
        assert matched_weight(count, weights, pairs) == least_weight(count, weights), seed


@pytest.mark.parametrize("seeds", [range(20), pytest.param(range(20, 300), marks=pytest.mark.slow)])
def test_agrees_with_networkx_where_blossoms_nest(seeds):
    for seed in seeds:
        count = 30 + seed % 31
        weights, pairs = random_graph(seed, count)
        graph = nx.Graph((u, v, {"weight": weight}) for (u, v), weight in weights.items())
        least = sum(weights[min(pair), max(pair)] for pair in nx.min_weight_matching(graph))
        assert matched_weight(count, weights, pairs) == least, seed
