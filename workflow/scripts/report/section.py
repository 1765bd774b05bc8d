"""Draw one section of the report."""

from collections.abc import Callable
from pathlib import Path

from wordkiln.compression.section import compression_section
from wordkiln.dictionaries.section import dictionary_section
from wordkiln.handheld.section import firmware_section
from wordkiln.hangman.section import hangman_section
from wordkiln.pacman.section import pacman_section
from wordkiln.pipeline.job import Job, run
from wordkiln.report.section import Results, Section
from wordkiln.ruzzle.section import ruzzle_section

SECTIONS: dict[str, Callable[..., Section]] = {
    "dictionary": dictionary_section,
    "compression": compression_section,
    "firmware": firmware_section,
    "hangman": hangman_section,
    "pacman": pacman_section,
    "ruzzle": ruzzle_section,
}


def main(job: Job) -> None:
    results = Results(Path(job.params.root), job.wildcards.name)
    section = SECTIONS[job.wildcards.stage](results, **job.params.settings)
    section.write(job.output("data"), job.output("figures"))


run(main)
