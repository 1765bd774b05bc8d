# Takes a maze, its tours and its route past the ghosts. Gives a page that plays it.


localrules:
    pacman_play,


rule pacman_play:
    input:
        maze=lambda w: maze_path(MAZES[w.maze]),
        tours=rules.pacman_tours.output.tours,
        route=rules.pacman_ghosts.output.route,
    output:
        page="<results>/pacman/{maze}/play.html",
    log:
        "<logs>/pacman/{maze}/play.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=500,
        runtime=5,
    params:
        reading=lambda w: MAZES[w.maze].reading,
    script:
        "../scripts/pacman/play.py"
