"""A perfect matching of least weight in a sparse graph, by Edmonds's blossom algorithm.

Each unmatched vertex is the root of an alternating tree, and all trees grow at once. As time passes
the duals of their *outer* blossoms rise, and those of their *inner* ones fall. Something happens
only when an edge becomes tight or an inner blossom's dual reaches 0, so those events wait in a
queue by their time, and the work stays near the vertices that are still unmatched.

As in Kolmogorov's Blossom V, the matching inside a blossom is worked out only when it is opened.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

Edge = tuple[int, int]

INNER, OUTSIDE, OUTER = -1, 0, 1  # a blossom's place in a tree, and the rate of its dual
NOBODY = -1


@dataclass(eq=False, slots=True)
class Blossom:
    """A vertex, or an odd cycle of blossoms.

    It shares its `leader` and its list of `vertices` with its largest child, and its level goes on
    from that child's. So making or opening it touches only the vertices of the other children.
    """

    leader: int
    vertices: list[int]
    match: Edge  # from one of its vertices; to NOBODY in a root
    children: Sequence["Blossom"] = ()
    links: Sequence[Edge] = ()  # from each child to the next
    place: int = OUTSIDE
    intercept: int = 0  # its level is this plus `place` times the time
    floor: int = 0  # the level at which its own dual is 0
    entry: Edge = (NOBODY, NOBODY)  # if it is inner, the edge to its parent in the tree
    tree: list["Blossom"] | None = None  # all that have been in its tree
    parked: list[Edge] = field(default_factory=list)  # cannot get tighter while it is inner

    @property
    def upward(self) -> Edge:
        return self.entry if self.place == INNER else self.match


def cheapest_matching(count: int, weights: dict[Edge, int], pairs: Iterable[Edge]) -> list[int]:
    """Each vertex's mate. If `count` is odd, the one that is best left out has NOBODY.

    Such a matching must exist. Weights are whole numbers from 0 up, and the search starts from
    `pairs`, which are disjoint edges of weight 0.
    """
    return _Forest(count, weights, pairs).mates()


class _Forest:
    def __init__(self, count: int, weights: dict[Edge, int], pairs: Iterable[Edge]) -> None:
        # Doubled weights keep every event at a whole time.
        self._weights: list[dict[int, int]] = [{} for _ in range(count)]
        for (u, v), weight in weights.items():
            self._weights[u][v] = self._weights[v][u] = 2 * weight
        self._led_by = [Blossom(v, [v], (v, NOBODY)) for v in range(count)]
        for u, v in pairs:
            self._led_by[u].match, self._led_by[v].match = (u, v), (v, u)
        self._leader = list(range(count))
        self._offset = [0] * count  # the duals round a vertex add up to this plus its top's level
        self._time = 0
        self._events: defaultdict[int, deque[Edge | Blossom]] = defaultdict(deque)
        roots = [blossom for blossom in self._led_by if blossom.match[1] == NOBODY]
        self._trees = len(roots)
        for root in roots:
            self._join(root, OUTER, [])

    def mates(self) -> list[int]:
        while self._trees > 1:
            self._time = min(self._events)
            due = self._events[self._time]
            while due and self._trees > 1:
                if isinstance(event := due.popleft(), Blossom):
                    self._expand(event)
                else:
                    self._examine(*event)
            del self._events[self._time]
        for vertex in range(len(self._leader)):
            while (blossom := self._top(vertex)).children:
                self._open(blossom)
        return [blossom.match[1] for blossom in self._led_by]

    def _top(self, vertex: int) -> Blossom:
        return self._led_by[self._leader[vertex]]

    def _examine(self, u: int, v: int) -> None:
        """Act on an edge if it is tight, or else come back at the soonest time that it can be."""
        one, other = self._top(u), self._top(v)
        if one.place != OUTER:
            u, v, one, other = v, u, other, one
        if one is other or one.place != OUTER:
            return
        if other.place == INNER:
            other.parked.append((u, v))
            return
        rate = OUTER + other.place
        duals = self._offset[u] + self._offset[v] + one.intercept + other.intercept
        if (tight_at := (self._weights[u][v] - duals) // rate) > self._time:
            self._events[tight_at].append((u, v))
        elif other.place == OUTSIDE:
            other.entry = v, u
            self._join(other, INNER, one.tree)
            self._join(self._top(other.match[1]), OUTER, one.tree)
        elif one.tree is other.tree:
            self._shrink(u, v)
        else:
            self._augment(u, v)
            self._augment(v, u)

    def _place(self, blossom: Blossom, place: int, tree: list[Blossom] | None = None) -> None:
        blossom.intercept += (blossom.place - place) * self._time
        blossom.place, blossom.tree = place, tree
        if tree is not None:
            tree.append(blossom)
        self._events[self._time] += blossom.parked
        blossom.parked.clear()

    def _join(self, blossom: Blossom, place: int, tree: list[Blossom] | None) -> None:
        self._place(blossom, place, tree)
        if place == OUTER:
            self._scan(blossom)
        elif blossom.children:
            self._events[blossom.intercept - blossom.floor].append(blossom)

    def _scan(self, blossom: Blossom) -> None:
        leader = self._leader
        self._events[self._time] += [
            (u, v) for u in blossom.vertices for v in self._weights[u] if leader[v] != leader[u]
        ]

    def _augment(self, u: int, v: int) -> None:
        """Match `u` to `v`, flip the path from `u` to its root, and take that tree apart."""
        outer = self._top(u)
        tree = outer.tree
        while (above := outer.match[1]) != NOBODY:
            outer.match, inner = (u, v), self._top(above)
            v, u = inner.match = inner.entry
            outer = self._top(u)
        outer.match = u, v
        for blossom in tree or ():
            if blossom.tree is tree:
                self._place(blossom, OUTSIDE)
        self._trees -= 1

    def _shrink(self, u: int, v: int) -> None:
        """Make a blossom of the cycle that an edge closes within a tree."""
        base, down, up = self._paths_to_fork(u, v)
        children = [base, *reversed(down), *up]
        links = [*((b, a) for a, b in (each.upward for each in reversed(down))), (u, v)]
        links += [each.upward for each in up]
        tree = base.tree
        for child in children:
            if child.place == INNER:
                self._scan(child)
            self._place(child, OUTSIDE)
        largest = max(children, key=lambda child: len(child.vertices))
        blossom = Blossom(largest.leader, largest.vertices, base.match, children, links)
        blossom.intercept = blossom.floor = largest.intercept
        for child in children:
            if child is not largest:
                self._move(child, blossom.leader, child.intercept - blossom.floor)
                blossom.vertices += child.vertices
        self._led_by[blossom.leader] = blossom
        self._place(blossom, OUTER, tree)

    def _paths_to_fork(self, u: int, v: int) -> tuple[Blossom, list[Blossom], list[Blossom]]:
        """Where the ways to the root meet, and each way before that. They are climbed in step."""
        paths: tuple[list[Blossom], list[Blossom]] = [], []
        climbs, seen, side = (self._to_root(u), self._to_root(v)), set(), 0
        while (blossom := next(climbs[side], None)) not in seen:
            if blossom:
                seen.add(blossom)
                paths[side].append(blossom)
            side = 1 - side
        del paths[1 - side][paths[1 - side].index(blossom) :]
        return blossom, *paths

    def _to_root(self, vertex: int) -> Iterator[Blossom]:
        while vertex != NOBODY:
            yield (blossom := self._top(vertex))
            vertex = blossom.upward[1]

    def _move(self, child: Blossom, leader: int, shift: int) -> None:
        for vertex in child.vertices:
            self._leader[vertex] = leader
            self._offset[vertex] += shift

    def _expand(self, blossom: Blossom) -> None:
        """Open an inner blossom whose dual is 0. The even way round it stays in the tree."""
        if blossom.place != INNER or blossom.intercept - blossom.floor != self._time:
            return  # it has left the tree since this was queued
        tree, entry = blossom.tree, blossom.entry
        self._place(blossom, OUTSIDE)
        self._open(blossom)
        children, links = blossom.children, blossom.links
        base = children.index(self._top(blossom.match[0]))
        at = children.index(self._top(entry[0]))
        forwards = (at - base) % len(children) % 2
        while True:
            children[at].entry = entry
            self._join(children[at], INNER, tree)
            if at == base:
                return
            outer = (at + (1 if forwards else -1)) % len(children)
            self._join(children[outer], OUTER, tree)
            at = (outer + (1 if forwards else -1)) % len(children)
            entry = links[outer][::-1] if forwards else links[at]

    def _open(self, blossom: Blossom) -> None:
        """Give its children their vertices back, and match all but its base in pairs."""
        children = blossom.children
        for child in children:
            self._led_by[child.leader] = child
            if child.leader != blossom.leader:
                self._move(child, child.leader, blossom.floor - child.intercept)
                del blossom.vertices[-len(child.vertices) :]
        base = children.index(self._top(blossom.match[0]))
        children[base].match = blossom.match
        for at in range(base + 1 - len(children), base - 1, 2):
            u, v = blossom.links[at]
            children[at].match, children[at + 1].match = (u, v), (v, u)
