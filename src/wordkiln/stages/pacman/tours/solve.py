"""The shortest walk through a maze, with a lower bound to prove it."""

from collections.abc import Iterator

from wordkiln.core.errors import UserError
from wordkiln.stages.pacman.maze.grid import Maze
from wordkiln.stages.pacman.tours.checker import check_route
from wordkiln.stages.pacman.tours.incumbent import Incumbent
from wordkiln.stages.pacman.tours.local_search import reorder_stops
from wordkiln.stages.pacman.tours.matching import postman_walk
from wordkiln.stages.pacman.tours.problems import DEFAULT_BUDGET, Budget, Demand, Tour, demand_of
from wordkiln.stages.pacman.tours.proof.close_gap import close_gap
from wordkiln.stages.pacman.tours.reduction import reduce_maze, with_shortcuts

# Each method starts as if it had already done work in proportion to its size. One with a small
# problem may then finish the proof before one with a big problem has begun.
HANDICAP_PER_LINK, HANDICAP_PER_STOP = 20_000, 2_000
# Local search is slow to compile, and a maze of the arcade's kind is proven as soon without it. So
# it waits until the proof has had this share of the budget, or this much work if that is less.
PROOF_FIRST_SHARE, PROOF_FIRST_WORK = 0.005, 300_000_000


def shortest_tour(
    maze: Maze, problem: str = "pellets", *, closed: bool = False, budget: float = DEFAULT_BUDGET
) -> Tour:
    """The shortest walk from the start that solves the problem, or the best that the budget finds.

    `problem` is `pellets`, `pellet_corridors` or `all_corridors`, and a closed walk returns to the
    start. A unit of `budget` is about a second's work, but is counted in operations, so the answer
    is the same on every machine.
    """
    if not isinstance(maze, Maze):
        raise UserError("shortest_tour takes a maze. To get one, use read_maze.")
    demand = demand_of(maze, problem, closed)
    if walk := postman_walk(maze, demand):
        lower_bound = len(walk) - 1
    else:
        label = f"{'Closed' if closed else 'Open'} tour of {problem}"
        incumbent = _search(maze, demand, Budget(budget, label))
        walk, lower_bound = incumbent.walk, incumbent.lower_bound
    moves = maze.moves_along(walk)
    check_route(maze.rows, maze.tunnels, problem, closed, moves)
    return Tour(problem, closed, moves, lower_bound)


def _search(maze: Maze, demand: Demand, work: Budget) -> Incumbent:
    incumbent = Incumbent(maze, demand)
    graph = reduce_maze(maze, demand)
    forms = filter(None, [graph, with_shortcuts(graph, work)])
    methods = {
        close_gap(form, incumbent, work): HANDICAP_PER_LINK * len(form.links) for form in forms
    }
    wait = min(int(PROOF_FIRST_SHARE * work.left), PROOF_FIRST_WORK)
    local_search = reorder_stops(maze, demand, incumbent, work)
    methods[local_search] = wait + HANDICAP_PER_STOP * len(demand.tiles)
    _take_turns(methods, incumbent, work)
    return incumbent


def _take_turns(spent: dict[Iterator[None], int], incumbent: Incumbent, budget: Budget) -> None:
    """No method suits every maze, so the one that has spent least goes next."""
    while not incumbent.proven and budget.left > 0:
        method, before = min(spent, key=spent.__getitem__), budget.left
        try:
            next(method)
            spent[method] += before - budget.left
        except StopIteration:
            del spent[method]
