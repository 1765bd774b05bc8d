"""The last lines of a run that succeeded: its headline results, and what to open."""

import json
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path

from wordkiln.cli.help import command_name
from wordkiln.pipeline.loaded import Loaded

MOST_HEADLINES, MOST_PATHS = 12, 3


def ending(loaded: Loaded) -> list[str]:
    with chdir(loaded.folder):
        jobs = loaded.workflow.dag.jobs
        # With --until or --omit-from, a planned file may not have been made.
        made = {file for job in jobs for file in job.output if Path(file).exists()}
        sections = {key: data for key, data in loaded.section_data.items() if data in made}
        paragraphs = [
            _headlines(list(sections.values())),
            list(_advice(loaded, made, [loaded.plan.sections[key].files for key in sections])),
        ]
    return [line for paragraph in paragraphs if paragraph for line in ["", *paragraph]]


def _headlines(files: list[str]) -> list[str]:
    sections = [json.loads(Path(file).read_bytes()) for file in files[:MOST_HEADLINES]]
    width = max((len(section["title"]) for section in sections), default=0)
    more = len(files[MOST_HEADLINES:])
    lines = [f"{section['title']:<{width}}  {section['headline']}" for section in sections]
    return lines + [f"And {more} more."] * bool(more)


def _advice(loaded: Loaded, made: set[str], sections: list[list[str]]) -> Iterator[str]:
    asked = made & {file for job in loaded.workflow.dag.targetjobs for file in job.output}
    advised = [file for file in loaded.plan.advice if file in asked]
    for file in advised:
        yield from loaded.plan.advice[file](loaded.results)
    if (page := str(loaded.results / "index.html")) in made:
        yield f"Open {page} to see the results."
    elif sections := [files for files in sections if files and set(files).isdisjoint(advised)]:
        folders = dict.fromkeys(f"{Path(files[0]).parent}/" for files in sections)
        yield f"The results are in {_listed(list(folders))}."
        if pages := [file for files in sections for file in files if file.endswith(".html")]:
            yield f"Open {_listed(pages, 'or')} in a browser."
        yield f"For a page that explains them, run: {command_name()} report"
    elif not advised and (asked := made & loaded.workflow.dag.targetfiles or asked):
        yield f"{_listed(sorted(asked))} {'are' if len(asked) > 1 else 'is'} ready."


def _listed(paths: list[str], joint: str = "and") -> str:
    if more := len(paths[MOST_PATHS:]):
        paths = [*paths[:MOST_PATHS], f"{more} more"]
    return f" {joint} ".join(filter(None, [", ".join(paths[:-1]), paths[-1]]))
