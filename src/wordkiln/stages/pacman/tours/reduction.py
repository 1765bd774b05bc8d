"""Shrink a maze to the few choices that decide a walk.

A walk is fixed, but for its order, by how often it takes each step. By Euler's theorem such counts
make a walk when they are connected and every tile is met an even number of times, save for the two
ends of an open walk. So the rest of the maze needs to know just three things about a stretch
between nodes `u` and `v`: whether it meets `u` oddly, whether it meets `v` oddly, and whether it
joins them. These are the bits of a *mode*, and a *link* is the cheapest way to serve its stretch
in each mode. Dead ends, chains and parallel links all fold into links, with no loss.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise, product
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from wordkiln.stages.pacman.maze.grid import Maze, Step, Tile, step_between
from wordkiln.stages.pacman.tours.problems import Budget, Demand

ODD_U, ODD_V, JOINS = 1, 2, 4
SKIP, ONCE, TWICE = 0, ODD_U | ODD_V | JOINS, JOINS
MAX_STOPS, MAX_LINKS = 600, 8_000  # of a graph with shortcuts


class Way(NamedTuple):
    """A bag of steps, kept as a tree so that adding two bags copies nothing."""

    cost: int = 0
    parts: tuple["Way", ...] = ()
    step: Step | None = None

    def steps(self) -> Iterator[Step]:
        pending = [self]
        while pending:
            way = pending.pop()
            pending += way.parts
            if way.step:
                yield way.step


Link = dict[int, Way]  # by mode


def together(*ways: Way) -> Way:
    return Way(sum(way.cost for way in ways), ways)


def holds_end(mode: Any) -> Any:
    """1 if the walk ends inside a link that is in this mode, else 0. Takes arrays too."""
    return (mode ^ mode >> 1) & 1


def plain_link(way: Way) -> Link:
    """A stretch that the walk is free to use or leave."""
    return {SKIP: Way(), ONCE: way, TWICE: together(way, way)}


def is_plain(link: Link) -> bool:
    return SKIP in link and link[SKIP].cost == 0


@dataclass
class ReducedGraph:
    """Nodes and links. A link that is not plain has both of its nodes in `required`."""

    start: Tile
    closed: bool
    links: dict[tuple[Tile, Tile], Link]
    # The nodes to visit. Each has a *stay*: the dead ends that hang from it, as a link to itself.
    # In mode SKIP the walk comes back from them all, and in mode ODD_U it ends there.
    required: dict[Tile, Link]


def reduce_maze(maze: Maze, demand: Demand) -> ReducedGraph:
    links = {step: plain_link(Way(1, step=step)) for step in maze.steps}
    for step in demand.steps:
        del links[step][SKIP]
    stay = {SKIP: Way()} if demand.closed else {SKIP: Way(), ODD_U: Way()}
    required = dict.fromkeys(sorted(demand.tiles | {maze.start}), stay)
    return fold(ReducedGraph(maze.start, demand.closed, links, required))


def fold(graph: ReducedGraph) -> ReducedGraph:
    """An equivalent graph with no dead end, and no chain that could be one link."""
    required = dict(graph.required)
    around: dict[Tile, dict[Tile, Link]] = {graph.start: {}}  # around[u][v] runs from u to v

    def connect(u: Tile, v: Tile, link: Link) -> None:
        if v in around.setdefault(u, {}):
            link = in_parallel(around[u][v], link)
        around[u][v] = link
        around.setdefault(v, {})[u] = {_turned(mode): way for mode, way in link.items()}

    for (u, v), link in graph.links.items():
        connect(u, v, link)
    pending = deque(around)
    while pending:
        node = pending.popleft()
        if node == graph.start or node not in around or len(around[node]) > 2:
            continue
        u, *others = neighbours = list(around[node])
        if others and node in required and not all(tile in required for tile in neighbours):
            continue
        inward = [around[neighbour].pop(node) for neighbour in neighbours]
        outward, stay = around.pop(node), required.pop(node, None)
        if others:
            connect(u, others[0], _in_series(inward[0], stay, outward[others[0]]))
        elif stay:
            required[u] = in_parallel(required.get(u, {SKIP: Way()}), _dead_end(inward[0], stay))
            pending += around[u]  # now that `u` is required, they may fold
        pending += neighbours
    links = {(u, v): link for u in sorted(around) for v, link in sorted(around[u].items()) if u < v}
    return ReducedGraph(graph.start, graph.closed, links, required)


def with_shortcuts(graph: ReducedGraph, budget: Budget) -> ReducedGraph | None:
    """A second form, for few pellets: direct links between the nodes that must be visited.

    Empty floor offers countless equally short paths, and a search would try them all. None if the
    graph has no optional node, or would grow too big.
    """
    plain = {pair: link[ONCE] for pair, link in graph.links.items() if is_plain(link)}
    nodes = sorted({node for pair in plain for node in pair})
    stops = [number for number, node in enumerate(nodes) if node in graph.required]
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
    links = {pair: link for pair, link in graph.links.items() if pair not in plain}
    for first, second in pairs:
        # Traced here, since which of two equal paths SciPy would report is not specified.
        left, path = distances[first], [stops[second]]
        while to_go := left[path[-1]]:
            path.append(next(node for node, cost in around[path[-1]] if left[node] + cost == to_go))
        link = plain_link(
            together(*(plain[step_between(nodes[a], nodes[b])] for a, b in pairwise(path)))
        )
        pair = (nodes[stops[first]], nodes[stops[second]])
        links[pair] = in_parallel(links[pair], link) if pair in links else link
    return fold(ReducedGraph(graph.start, graph.closed, links, graph.required))


def in_parallel(first: Link, second: Link) -> Link:
    """One link for two that have the same nodes."""
    return _cheapest(
        ((a ^ b) & ~JOINS | (a | b) & JOINS, (first[a], second[b]))
        for a, b in product(first, second)
        if holds_end(a) + holds_end(b) <= 1
    )


def _in_series(first: Link, stay: Link | None, second: Link) -> Link:
    """One link for two that meet at a node. `stay` is None if the node need not be visited."""
    if stay is None:
        return plain_link(together(first[ONCE], second[ONCE]))
    return _cheapest(
        (a & ODD_U | b & ODD_V | a & b & JOINS, (first[a], stay[here], second[b]))
        for a, here, b in product(first, stay, second)
        if (a | b) & JOINS
        and bool(a & ODD_V) ^ bool(b & ODD_U) == here
        and holds_end(a) + here + holds_end(b) <= 1
    )


def _dead_end(link: Link, stay: Link) -> Link:
    """A stay at `u` that serves the link and the stay at `v`, which has no other link."""
    return _cheapest(
        (mode & ODD_U, (link[mode], stay[here]))
        for mode, here in product(link, stay)
        if mode & JOINS and bool(mode & ODD_V) == here and holds_end(mode) + here <= 1
    )


def _cheapest(candidates: Iterable[tuple[int, tuple[Way, ...]]]) -> Link:
    link: Link = {}
    for mode, ways in candidates:
        way = together(*ways)
        if mode not in link or way.cost < link[mode].cost:
            link[mode] = way
    return link


def _turned(mode: int) -> int:
    """The same mode, with `u` and `v` swapped."""
    return mode & JOINS | (mode & ODD_U) << 1 | (mode & ODD_V) >> 1
