"""List a maze's tours step by step, and draw those that eat every pellet."""

from wordkiln.pipeline.job import Job, run
from wordkiln.stages.pacman.draw.animation import animate_tour
from wordkiln.stages.pacman.draw.tour import draw_tour
from wordkiln.stages.pacman.maze.reader import read_maze
from wordkiln.stages.pacman.results import read_tours, write_steps


def main(job: Job) -> None:
    maze = read_maze(job.input("maze"), **job.params.reading)
    tours = read_tours(job.input("tours"))
    write_steps(maze, tours.values(), job.output("steps"))
    shortest, round_trip = tours["pellets", False], tours["pellets", True]
    job.output("open").write_text(draw_tour(maze, shortest), encoding="utf-8")
    job.output("closed").write_text(draw_tour(maze, round_trip), encoding="utf-8")
    job.output("animation").write_text(animate_tour(maze, shortest), encoding="utf-8")


run(main)
