"""Order the links so that a sweep has few nodes half done at any time."""

import heapq

from wordkiln.stages.pacman.tours.budget import Budget
from wordkiln.stages.pacman.tours.proof.integer_program import IntegerProgram

TRIES = 12


def sweep_order(program: IntegerProgram, links: list[int], budget: Budget) -> list[int]:
    """The best of several greedy orders, each grown from a different node."""
    columns = program.first[links]
    pairs = zip(program.u[columns].tolist(), program.v[columns].tolist(), strict=True)
    ends = dict(zip(links, pairs, strict=True))
    around: dict[int, set[int]] = {}
    for u, v in ends.values():
        around.setdefault(u, set()).update({v} - {u})
        around.setdefault(v, set()).update({u} - {v})
    nodes = sorted(around)
    seeds = nodes[:: len(nodes) // TRIES + 1]
    budget.spend(len(seeds) * len(links) * 4_000)
    _, rank = min((_grow(around, seed) for seed in seeds), key=lambda grown: grown[0])
    last = {node: max(rank[other] for other in around[node] | {node}) for node in nodes}

    def turn(link: int) -> tuple[int, int, int]:
        early, late = sorted(ends[link], key=rank.__getitem__)
        # A node's link to itself comes first, then the links that finish other nodes.
        return rank[late], -1 if early == late else last[early], rank[early]

    return sorted(links, key=turn)


def _grow(around: dict[int, set[int]], seed: int) -> tuple[int, dict[int, int]]:
    """Always take the node that widens the frontier least.

    Returns an estimate of the work of a sweep in that order, and each node's rank in it.
    """
    rank: dict[int, int] = {}
    waiting = {node: len(others) for node, others in around.items()}  # neighbours not yet taken
    finishes = dict.fromkeys(around, 0)  # frontier nodes that wait for this node alone
    met: dict[int, int] = {}  # how many nodes had been taken when each was first offered
    # A node that touches no taken one waits until no other is left.
    queue = [(2, 0, int(node != seed), node) for node in around]
    heapq.heapify(queue)
    width = cost = 0

    def offer(node: int) -> None:
        growth = (waiting[node] > 0) - finishes[node]
        taken = len(around[node]) - waiting[node]
        heapq.heappush(queue, (growth, -taken, met.setdefault(node, len(rank)), node))

    while len(rank) < len(around):
        if (node := heapq.heappop(queue)[-1]) in rank:
            continue
        rank[node] = len(rank)
        width += (waiting[node] > 0) - finishes[node]
        cost += 3**width
        for other in around[node]:
            waiting[other] -= 1
        for other in (node, *around[node]):
            if other not in rank:
                offer(other)
            elif waiting[other] == 1:
                last = next(last for last in around[other] if last not in rank)
                finishes[last] += 1
                offer(last)
    return cost, rank
