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
from itertools import product
from typing import Any, NamedTuple

from wordkiln.stages.pacman.maze.grid import Maze, Step, Tile
from wordkiln.stages.pacman.tours.problems import Demand

ODD_U, ODD_V, JOINS = 1, 2, 4
SKIP, ONCE, TWICE = 0, ODD_U | ODD_V | JOINS, JOINS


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
class Network:
    """Nodes and links. A link that is not plain has both of its nodes in `required`."""

    start: Tile
    closed: bool
    links: dict[tuple[Tile, Tile], Link]
    # The nodes to visit. Each has a *stay*: the dead ends that hang from it, as a link to itself.
    # In mode SKIP the walk comes back from them all, and in mode ODD_U it ends there.
    required: dict[Tile, Link]


def build_network(maze: Maze, demand: Demand) -> Network:
    links = {step: plain_link(Way(1, step=step)) for step in maze.steps}
    for step in demand.steps:
        del links[step][SKIP]
    stay = {SKIP: Way()} if demand.closed else {SKIP: Way(), ODD_U: Way()}
    required = dict.fromkeys(sorted(demand.tiles | {maze.start}), stay)
    return fold(Network(maze.start, demand.closed, links, required))


def fold(network: Network) -> Network:
    """An equivalent network with no dead end, and no chain that could be one link."""
    required = dict(network.required)
    around: dict[Tile, dict[Tile, Link]] = {network.start: {}}  # around[u][v] runs from u to v

    def connect(u: Tile, v: Tile, link: Link) -> None:
        if v in around.setdefault(u, {}):
            link = side_by_side(around[u][v], link)
        around[u][v] = link
        around.setdefault(v, {})[u] = {_turned(mode): way for mode, way in link.items()}

    for (u, v), link in network.links.items():
        connect(u, v, link)
    pending = deque(around)
    while pending:
        node = pending.popleft()
        if node == network.start or node not in around or len(around[node]) > 2:
            continue
        u, *others = neighbours = list(around[node])
        if others and node in required and not all(tile in required for tile in neighbours):
            continue
        inward = [around[neighbour].pop(node) for neighbour in neighbours]
        outward, stay = around.pop(node), required.pop(node, None)
        if others:
            connect(u, others[0], _in_a_row(inward[0], stay, outward[others[0]]))
        elif stay:
            required[u] = side_by_side(required.get(u, {SKIP: Way()}), _dead_end(inward[0], stay))
            pending += around[u]  # now that `u` is required, they may fold
        pending += neighbours
    links = {(u, v): link for u in sorted(around) for v, link in sorted(around[u].items()) if u < v}
    return Network(network.start, network.closed, links, required)


def side_by_side(first: Link, second: Link) -> Link:
    """One link for two that have the same nodes."""
    return _cheapest(
        ((a ^ b) & ~JOINS | (a | b) & JOINS, (first[a], second[b]))
        for a, b in product(first, second)
        if holds_end(a) + holds_end(b) <= 1
    )


def _in_a_row(first: Link, stay: Link | None, second: Link) -> Link:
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
