"""Write and draw a maze's junction graph."""

from wordkiln.pipeline.job import Job, run
from wordkiln.stages.pacman.draw.graph import draw_graph
from wordkiln.stages.pacman.maze.reader import read_maze
from wordkiln.stages.pacman.results import write_graph


def main(job: Job) -> None:
    maze = read_maze(job.input("maze"), **job.params.reading)
    write_graph(maze, job.output("summary"), job.output("junctions"), job.output("corridors"))
    job.output("picture").write_text(draw_graph(maze), encoding="utf-8")


run(main)
