# Takes mazes. Gives each one's junction graph, its shortest tours, a route past the ghosts,
# their pictures, and a page that plays it.

from wordkiln.stages.pacman.settings import configured_mazes, maze_path

MAZES = configured_mazes(config["pacman"]["mazes"])
# The first maze's jobs compile the searches. Others that began meanwhile would compile them again.
FIRST_MAZE_FIRST = lambda w: 1 if w.maze == next(iter(MAZES)) else -1


wildcard_constraints:
    maze="|".join(map(re.escape, MAZES)) or "(?!)",


rule pacman_graph:
    input:
        maze=lambda w: maze_path(MAZES[w.maze]),
    output:
        summary="<results>/pacman/{maze}/maze.parquet",
        junctions="<results>/pacman/{maze}/junctions.parquet",
        corridors="<results>/pacman/{maze}/corridors.parquet",
        picture="<results>/pacman/{maze}/junctions.svg",
    log:
        "<logs>/pacman/{maze}/graph.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        mem_mb=400,
        runtime=5,
    params:
        reading=lambda w: MAZES[w.maze].reading,
    script:
        "../scripts/pacman/graph.py"


rule pacman_tours:
    input:
        maze=lambda w: maze_path(MAZES[w.maze]),
    output:
        tours="<results>/pacman/{maze}/tours.parquet",
    log:
        "<logs>/pacman/{maze}/tours.log",
    priority: FIRST_MAZE_FIRST
    conda:
        ENVIRONMENT
    resources:
        mem_mb=3000,
        # Six tours, on a machine three times as slow as the budget assumes.
        runtime=5 + int(config["pacman"]["budget"] * 6 * 3 / 60),
    params:
        reading=lambda w: MAZES[w.maze].reading,
        budget=config["pacman"]["budget"],
    script:
        "../scripts/pacman/tours.py"


rule pacman_ghosts:
    input:
        maze=lambda w: maze_path(MAZES[w.maze]),
        tours=rules.pacman_tours.output.tours,
    output:
        route="<results>/pacman/{maze}/ghost-route.parquet",
        frames="<results>/pacman/{maze}/ghost-frames.parquet",
    log:
        "<logs>/pacman/{maze}/ghosts.log",
    priority: FIRST_MAZE_FIRST
    conda:
        ENVIRONMENT
    resources:
        mem_mb=2000,
        runtime=5 + int(config["pacman"]["ghost_budget"] * 3 / 60),
    params:
        reading=lambda w: MAZES[w.maze].reading,
        budget=config["pacman"]["ghost_budget"],
    script:
        "../scripts/pacman/ghosts.py"


rule pacman_show:
    input:
        maze=lambda w: maze_path(MAZES[w.maze]),
        tours=rules.pacman_tours.output.tours,
    output:
        steps="<results>/pacman/{maze}/steps.parquet",
        open="<results>/pacman/{maze}/tour.svg",
        closed="<results>/pacman/{maze}/closed-tour.svg",
        animation="<results>/pacman/{maze}/animation.svg",
    log:
        "<logs>/pacman/{maze}/show.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        mem_mb=500,
        runtime=5,
    params:
        reading=lambda w: MAZES[w.maze].reading,
    script:
        "../scripts/pacman/show.py"


rule pacman_play:
    input:
        maze=lambda w: maze_path(MAZES[w.maze]),
        tours=rules.pacman_tours.output.tours,
        route=rules.pacman_ghosts.output.route,
    output:
        page="<results>/pacman/{maze}/play.html",
        route="<results>/pacman/{maze}/ghost-route.svg",
    log:
        "<logs>/pacman/{maze}/play.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        mem_mb=500,
        runtime=5,
    params:
        reading=lambda w: MAZES[w.maze].reading,
    script:
        "../scripts/pacman/play.py"


for name in MAZES:
    files = [*rules.pacman_graph.output, *rules.pacman_tours.output, *rules.pacman_show.output]
    files += [*rules.pacman_ghosts.output, *rules.pacman_play.output]
    PLAN.add("pacman", name, expand(files, maze=name))
