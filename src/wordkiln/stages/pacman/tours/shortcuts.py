"""A second form of a network, for few pellets: direct links between the nodes to be visited.

Empty floor offers countless equally short paths, and a search would try them all.
"""

from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from wordkiln.stages.pacman.maze.grid import step_between
from wordkiln.stages.pacman.tours.budget import Budget
from wordkiln.stages.pacman.tours.network import (
    ONCE,
    Network,
    fold,
    is_plain,
    plain_link,
    side_by_side,
    together,
)

MAX_STOPS = 600
MAX_LINKS = 8_000


def with_shortcuts(network: Network, budget: Budget) -> Network | None:
    """The network without its optional nodes, or None if it has none or would grow too big."""
    plain = {pair: link[ONCE] for pair, link in network.links.items() if is_plain(link)}
    nodes = sorted({node for pair in plain for node in pair})
    stops = [number for number, node in enumerate(nodes) if node in network.required]
    if len(stops) == len(nodes) or len(stops) > MAX_STOPS:
        return None
    budget.spend(len(stops) * (200 * len(nodes) + 2 * len(stops) ** 2))
    numbers = {node: number for number, node in enumerate(nodes)}
    ends = np.array([(numbers[u], numbers[v]) for u, v in plain], np.int32).T
    lengths = csr_array(([way.cost for way in plain.values()], ends), shape=(len(nodes),) * 2)
    distances = dijkstra(lengths, directed=False, indices=stops)
    between = distances[:, stops]

    # A shortest path that passes a third stop needs no link, since two shorter ones cover it. So a
    # pair is linked only if the stops on its shortest paths are just its own two.
    direct = np.array([(row[:, None] + between == row).sum(axis=0) == 2 for row in between])
    pairs = np.argwhere(np.triu(direct & np.isfinite(between))).tolist()
    if len(pairs) > MAX_LINKS:
        return None

    around: list[list[tuple[int, int]]] = [[] for _ in nodes]
    for (u, v), way in plain.items():
        around[numbers[u]].append((numbers[v], way.cost))
        around[numbers[v]].append((numbers[u], way.cost))
    links = {pair: link for pair, link in network.links.items() if pair not in plain}
    for first, second in pairs:
        # Traced here, since which of two equal paths SciPy would report is not specified.
        left, path = distances[first], [stops[second]]
        while to_go := left[path[-1]]:
            path.append(next(node for node, cost in around[path[-1]] if left[node] + cost == to_go))
        link = plain_link(
            together(*(plain[step_between(nodes[a], nodes[b])] for a, b in pairwise(path)))
        )
        pair = (nodes[stops[first]], nodes[stops[second]])
        links[pair] = side_by_side(links[pair], link) if pair in links else link
    return fold(Network(network.start, network.closed, links, network.required))
