"""Write the page on which a maze is watched and played."""

from wordkiln.pipeline.job import Job, run
from wordkiln.stages.pacman.maze.reader import read_maze
from wordkiln.stages.pacman.page import play_page
from wordkiln.stages.pacman.results import read_tours
from wordkiln.stages.pacman.tables import GHOST_ROUTE


def main(job: Job) -> None:
    maze = read_maze(job.input("maze"), **job.params.reading)
    tour = read_tours(job.input("tours"))["pellets", False]
    (route,) = GHOST_ROUTE.read_rows(job.input("route"))
    page = play_page(job.wildcards.maze, maze, tour, route)
    job.output("page").write_text(page, encoding="utf-8")


run(main)
