"""The result tables of the Pac-Man stage."""

import pyarrow as pa

from wordkiln.core.tables import Table, column

_ROW = column("row", pa.int16(), "The tile's row, from 0 at the top of the maze.")
_COLUMN = column("column", pa.int16(), "The tile's column, from 0 at the left.")
_PROBLEM = column(
    "problem",
    pa.string(),
    "What the walk covers: `all_corridors`, `pellet_corridors` or `pellets`.",
)
_CLOSED = column("closed", pa.bool_(), "Whether the walk must end at the start.")

MAZE = Table(
    "pacman/MAZE/maze.parquet",
    "The size of the maze, in one row.",
    [
        column("rows", pa.int16(), "Its height in tiles."),
        column("columns", pa.int16(), "Its width in tiles."),
        column("tunnels", pa.bool_(), "Whether a step off one edge may come in at the other."),
        column("tiles", pa.int32(), "The open tiles that the start can reach."),
        column("pellets", pa.int32(), "The pellets, energizers included."),
        column("junctions", pa.int32(), "The nodes of the junction graph."),
        column("corridors", pa.int32(), "The edges of the junction graph."),
    ],
)
JUNCTIONS = Table(
    "pacman/MAZE/junctions.parquet",
    "The nodes of the junction graph: tiles without exactly two neighbours, so dead ends too.",
    [
        column("junction", pa.int32(), "Its number, in reading order from 0."),
        _ROW,
        _COLUMN,
        column("degree", pa.int8(), "How many corridors end here."),
        column("pellet", pa.bool_(), "Whether its own tile holds a pellet."),
        column("odd", pa.bool_(), "Whether an odd number of corridors end here."),
        column("odd_for_pellets", pa.bool_(), "The same, for corridors with a pellet inside."),
    ],
)
CORRIDORS = Table(
    "pacman/MAZE/corridors.parquet",
    "The edges of the junction graph.",
    [
        column("corridor", pa.int32(), "Its number, from 0."),
        column("source", pa.int32(), "The junction at one end."),
        column("target", pa.int32(), "The junction at the other, which may be the same."),
        column("length", pa.int32(), "Steps from end to end."),
        column("pellets", pa.int32(), "The pellets inside it, so not those on its junctions."),
        column("moves", pa.string(), "The way from `source` to `target`, in `UDLR`."),
    ],
)
TOURS = Table(
    "pacman/MAZE/tours.parquet",
    "The shortest walk from the start for each problem, open and closed.",
    [
        _PROBLEM,
        _CLOSED,
        column("length", pa.int32(), "The walk's steps."),
        column("lower_bound", pa.int32(), "No such walk has fewer steps than this."),
        column(
            "optimal",
            pa.bool_(),
            "Whether `length` equals that bound. If not, the work budget ran out.",
        ),
        column("moves", pa.string(), "The walk, a letter of `UDLR` for each step."),
    ],
)
STEPS = Table(
    "pacman/MAZE/steps.parquet",
    "Every tour, tile by tile.",
    [
        _PROBLEM,
        _CLOSED,
        column("step", pa.int32(), "Steps taken so far: 0 is the start."),
        _ROW,
        _COLUMN,
        column("move", pa.string(), "The move that led here; null at the start.", nullable=True),
        column("pellets_left", pa.int32(), "The pellets not yet eaten on arriving here."),
    ],
)
GHOST_ROUTE = Table(
    "pacman/MAZE/ghost-route.parquet",
    "The shortest route found that clears the maze alive, in one row. Nulls mean that none was.",
    [
        column("level", pa.int8(), "The level whose rules it follows: 21."),
        column("length", pa.int32(), "Its steps.", nullable=True),
        column("lower_bound", pa.int32(), "No walk has fewer steps, even with no ghosts."),
        column("optimal", pa.bool_(), "Whether `length` equals that bound."),
        column("frames", pa.int32(), "Its frames, frame 0 included.", nullable=True),
        column("moves", pa.string(), "A letter of `UDLR` for each step.", nullable=True),
        column("inputs", pa.string(), "The way to steer in each frame from 1.", nullable=True),
    ],
)
GHOST_FRAMES = Table(
    "pacman/MAZE/ghost-frames.parquet",
    "Where everyone is in each frame of that route. It has no rows if there is no route.",
    [
        column("frame", pa.int32(), "From 0, at 60 to a second."),
        column("actor", pa.string(), "`pacman`, `blinky`, `pinky`, `inky` or `clyde`."),
        column("x", pa.int16(), "Its centre, in pixels from the maze's left edge, 8 to a tile."),
        column("y", pa.int16(), "The same from the top edge."),
        column("heading", pa.string(), "The way that it faces, of `UDLR`."),
        column(
            "state",
            pa.string(),
            "`house` until a ghost is out, then `scatter` or `chase`; null for Pac-Man.",
            nullable=True,
        ),
    ],
)
