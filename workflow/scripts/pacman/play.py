"""Draw a maze's route past the ghosts, and write the page on which it is watched and played."""

from wordkiln.pipeline.job import Job, run
from wordkiln.stages.pacman.draw.tour import draw_route
from wordkiln.stages.pacman.maze.reader import read_maze
from wordkiln.stages.pacman.page import play_page
from wordkiln.stages.pacman.results import read_route, read_tours


def main(job: Job) -> None:
    maze = read_maze(job.input("maze"), **job.params.reading)
    tour, route = read_tours(job.input("tours"))["pellets", False], read_route(job.input("route"))
    job.output("route").write_text(draw_route(maze, route), encoding="utf-8")
    page = play_page(job.wildcards.maze, maze, tour, route)
    job.output("page").write_text(page, encoding="utf-8")


run(main)
