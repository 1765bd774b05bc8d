"""The shortest route found that clears a maze alive on level 21."""

from wordkiln.stages.pacman.ghosts.arena import HEADINGS, Arena, arena_of
from wordkiln.stages.pacman.ghosts.beam import (
    NO_WAITING,
    RETIMING,
    STEP_WORK,
    STOP_WORK,
    WAITING,
    Beam,
)
from wordkiln.stages.pacman.ghosts.engine import replay
from wordkiln.stages.pacman.ghosts.outcome import DEFAULT_GHOST_BUDGET, GhostRoute
from wordkiln.stages.pacman.ghosts.plans import FIRST_STOPS, first_plan
from wordkiln.stages.pacman.ghosts.strides import Strides, inputs_of
from wordkiln.stages.pacman.maze.grid import Maze
from wordkiln.stages.pacman.tours.checker import BadRouteError, check_route
from wordkiln.stages.pacman.tours.problems import OPERATIONS_PER_UNIT, Budget, Tour
from wordkiln.stages.pacman.tours.solve import shortest_tour

# The ghosts often cost no step. A pass that keeps only the plans that meet the bound finds such a
# route with far less work than the others do, and where there is none it soon dies out. Its share
# comes on top of the budget, so that a failure takes nothing from the others.
BOUND_WIDTHS, BOUND_SHARE = (32, 128, 512, 2048), 0.15
# A route that never waits is the best to watch, so those are sought first.
PASSES = [(NO_WAITING, 16), (WAITING, 16), (NO_WAITING, 128), (NO_WAITING, 1024)]
PASSES += [(WAITING, 4**power) for power in range(3, 10)]
NO_WAITING_SHARE = 0.1  # of the budget; once that is spent, only passes that may wait are run
RETIMING_WIDTH, RETIMING_SHARE = 256, 0.1
FULL_BUDGET_TILES, LEAST_SHARE = 280, 0.02
TABLE_WORK = 8  # for each distance between a pellet and a tile


def ghost_route(
    maze: Maze, *, budget: float = DEFAULT_GHOST_BUDGET, tour: Tour | None = None
) -> GhostRoute:
    """`tour` is the maze's shortest open tour of the pellets, if that is already at hand.

    A unit of `budget` is about a second's work, but is counted in operations, so the answer is the
    same on every machine. A small maze has little to search, and gets only a share of it.
    """
    tour = tour or shortest_tour(maze)
    arena = arena_of(maze)
    share = min(1, max(LEAST_SHARE, len(maze.exits) ** 2 / FULL_BUDGET_TILES**2))
    strides = _search(maze, arena, tour, budget * share) if maze.pellets else []
    if strides is None:
        return GhostRoute(tour.lower_bound)
    inputs = inputs_of(arena, strides)
    game = replay(arena, inputs)
    if game.outcome != "cleared":
        raise BadRouteError(f"the route's game ends as {game.outcome!r}")
    check_route(maze.rows, maze.tunnels, "pellets", False, game.moves)
    return GhostRoute(tour.lower_bound, game.moves, inputs, game.frames)


def _search(maze: Maze, arena: Arena, tour: Tour, units: float) -> Strides | None:
    """Wider and wider passes, each of which must beat the best route so far."""
    budget = Budget(units * (1 - RETIMING_SHARE), "Route past the ghosts")
    budget.spend(TABLE_WORK * len(maze.pellets) * len(maze.exits))
    work_per_place = tour.length * len(maze.pellets) * FIRST_STOPS * STOP_WORK // 2
    if budget.left < work_per_place:
        return None  # too little for a beam of one, so spare the memory for the distances
    graph, first = first_plan(maze, tour.moves)
    extra = Budget(units * BOUND_SHARE, "Route at the bound")
    for width in BOUND_WIDTHS if tour.optimal else ():
        if extra.left < tour.length * STEP_WORK + width * work_per_place:
            break
        if strides := Beam(arena, graph, first, extra).search(NO_WAITING, width, tour.length):
            return strides
    beam = Beam(arena, graph, first, budget)
    best, longest = None, 3 * tour.length + 50
    waiting_below = budget.left * (1 - NO_WAITING_SHARE)
    for timing, width in PASSES:
        if budget.left <= 0 or longest < tour.lower_bound:
            break
        if timing is NO_WAITING and budget.left < waiting_below:
            continue
        if strides := beam.search(timing, width, longest):
            best, longest = strides, len(strides) - 1
    if best is None or all(delay in NO_WAITING.delays for _, delay in best):
        return best
    # A pass that may wait does so at random. Look for a timing of the same moves that waits less.
    budget.left = max(0, budget.left) + int(units * RETIMING_SHARE * OPERATIONS_PER_UNIT)
    moves = "".join(HEADINGS[way] for way, _ in best)
    return beam.search(RETIMING, RETIMING_WIDTH, len(moves), along=moves) or best
