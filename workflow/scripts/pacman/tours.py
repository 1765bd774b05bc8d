"""Solve a maze's three problems, open and closed."""

from wordkiln.core.progress import log
from wordkiln.pipeline.job import Job, run
from wordkiln.stages.pacman.maze.reader import read_maze
from wordkiln.stages.pacman.results import write_tours
from wordkiln.stages.pacman.tours.problems import PROBLEMS
from wordkiln.stages.pacman.tours.solve import shortest_tour


def main(job: Job) -> None:
    maze = read_maze(job.input("maze"), **job.params.reading)
    tours = []
    for problem in PROBLEMS:
        for closed in (False, True):
            tour = shortest_tour(maze, problem, closed=closed, budget=job.params.budget)
            tours.append(tour)
            kind = "closed" if closed else "open"
            advice = "" if tour.optimal else ". Raise pacman.budget to go on."
            log.info("%s, %s, %s: %s%s", job.wildcards.maze, problem, kind, tour.verdict, advice)
    write_tours(tours, job.output("tours"))


run(main)
