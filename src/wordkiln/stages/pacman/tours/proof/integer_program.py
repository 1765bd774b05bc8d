"""A graph as arrays: an integer program that picks one column for each link."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from wordkiln.core.arrays import Flags, Ints
from wordkiln.stages.pacman.tours.reduction import (
    JOINS,
    ODD_U,
    ODD_V,
    ONCE,
    SKIP,
    TWICE,
    Link,
    ReducedGraph,
    Way,
    holds_end,
    together,
)

START = 0  # the start's node number


@dataclass(frozen=True)
class IntegerProgram:
    """Each column stands for one mode of one link. The columns are sorted by link.

    A link walked twice has two columns, one for each node that it may lead to, seen from the start.
    The direction changes no walk, but it makes the lower bound much tighter.
    """

    closed: bool
    required: Flags  # [node]: whether the walk must visit it
    fixed: Way  # the steps that every walk includes
    ways: list[Way]  # [column]: the steps that it stands for
    link: Ints  # [column]
    u: Ints  # [column]: the node at one end of its link
    v: Ints  # [column]: the node at the other
    mode: Ints  # [column]
    enters: Ints  # [column]: the node that the link leads to and meets evenly, or -1
    cost: Ints  # [column]: its number of steps

    @cached_property
    def first(self) -> Ints:
        """Link `i` has the columns from `first[i]` up to `first[i + 1]`."""
        return np.flatnonzero(np.diff(self.link, prepend=-1, append=-1))

    def way(self, columns: list[int]) -> Way:
        return together(self.fixed, *(self.ways[column] for column in columns))

    def only(self, keep: Flags) -> "IntegerProgram":
        arrays = ("link", "u", "v", "mode", "enters", "cost")
        ways = [self.ways[column] for column in np.flatnonzero(keep)]
        return replace(self, ways=ways, **{name: getattr(self, name)[keep] for name in arrays})


def build_program(graph: ReducedGraph) -> IntegerProgram:
    tiles = dict.fromkeys([graph.start, *(tile for pair in graph.links for tile in pair)])
    numbers = {tile: number for number, tile in enumerate(tiles)}
    stays = graph.required
    links = [
        (u, v, _worth_trying(link, stays.get(u, {}), stays.get(v, {})))
        for (u, v), link in graph.links.items()
    ]
    links += [(node, node, stay) for node, stay in stays.items() if len(stay) > 1]
    ways, columns = [], []
    for number, (u_tile, v_tile, link) in enumerate(links):
        u, v = numbers[u_tile], numbers[v_tile]
        entered = {TWICE: (u, v), JOINS | ODD_U: (v,), JOINS | ODD_V: (u,)}
        for mode, way in sorted(link.items()):
            for enters in entered.get(mode, (-1,)):
                ways.append(way)
                columns.append((number, u, v, mode, enters, way.cost))
    fixed = together(*(stay[SKIP] for stay in stays.values() if len(stay) == 1))
    required = np.array([tile in stays for tile in tiles])
    arrays = np.array(columns, np.int64).reshape(-1, 6).T.copy()
    return IntegerProgram(graph.closed, required, fixed, ways, *arrays)


def _worth_trying(link: Link, at_u: Link, at_v: Link) -> Link:
    """Leave out a mode if joining the nodes as well, or ending at one of them, costs no more."""

    def is_beaten(mode: int) -> bool:
        rivals = [] if mode & JOINS or mode | JOINS not in link else [link[mode | JOINS].cost]
        for odd, stay in ((ODD_U, at_u), (ODD_V, at_v)):
            if holds_end(mode) and ODD_U in stay:
                rivals += [
                    link[other].cost + stay[ODD_U].cost - stay[SKIP].cost
                    for other in (SKIP, ONCE, TWICE)
                    if other in link and other in (mode ^ odd, mode ^ odd | JOINS)
                ]
        return any(cost <= link[mode].cost for cost in rivals)

    return {mode: way for mode, way in link.items() if not is_beaten(mode)}
