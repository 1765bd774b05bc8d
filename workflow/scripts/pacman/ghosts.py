"""Find a route that clears a maze with its ghosts, and list it frame by frame."""

from wordkiln.core.progress import log
from wordkiln.pipeline.job import Job, run
from wordkiln.stages.pacman.ghosts.route import ghost_route
from wordkiln.stages.pacman.maze.reader import read_maze
from wordkiln.stages.pacman.results import read_tours, write_route


def main(job: Job) -> None:
    maze = read_maze(job.input("maze"), **job.params.reading)
    tour = read_tours(job.input("tours"))["pellets", False]
    route = ghost_route(maze, budget=job.params.budget, tour=tour)
    advice = "" if route.optimal else ". Raise pacman.ghost_budget to go on."
    report = log.info if route.tour else log.warning
    report("%s, with ghosts: %s%s", job.wildcards.maze, route.verdict, advice)
    write_route(route, job.output("route"), job.output("frames"))


run(main)
