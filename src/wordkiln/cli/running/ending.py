"""The last lines of a run that succeeded: its headline results, and what to open."""

import json
from pathlib import Path

from wordkiln.cli.help import command_name
from wordkiln.core.wording import listed, some_of
from wordkiln.pipeline.run import Run

MOST_HEADLINES, MOST_PAGES = 12, 3


def ending(run: Run) -> list[str]:
    # With --until or --omit-from, a planned file may not have been made.
    made = {file for job in run.workflow.jobs for file in job.outputs if file.exists()}
    sections = {key: Path(data) for key, data in run.section_data.items() if Path(data) in made}
    files = [list(map(Path, run.plan.sections[key].files)) for key in sections]
    paragraphs = [_headlines(list(sections.values())), _advice(run, made, files)]
    return [line for paragraph in paragraphs if paragraph for line in ["", *paragraph]]


def _headlines(files: list[Path]) -> list[str]:
    sections = [json.loads(file.read_bytes()) for file in files[:MOST_HEADLINES]]
    width = max((len(section["title"]) for section in sections), default=0)
    lines = [f"{section['title']:<{width}}  {section['headline']}" for section in sections]
    if more := len(files[MOST_HEADLINES:]):
        lines.append(f"And {more} more.")
    return lines


def _advice(run: Run, made: set[Path], sections: list[list[Path]]) -> list[str]:
    """How to use what was asked for, and then the report or the folders that hold the rest."""
    asked, advice = run.workflow.asked_files & made, run.plan.advice
    if (report := run.results / "index.html") in made:
        closing = [f"Open {report} to see the results."]
    else:
        asked = asked.union(*sections)
        closing = _where_to_look([files for files in sections if advice.keys().isdisjoint(files)])
    lines = [line for file in advice if file in asked for line in advice[file](run.results)]
    return [*lines, *closing] or _ready(sorted(map(str, asked)))


def _where_to_look(sections: list[list[Path]]) -> list[str]:
    if not (folders := list(dict.fromkeys(f"{files[0].parent}/" for files in sections if files))):
        return []
    lines = [f"The results are in {some_of(folders)}."]
    if pages := [str(file) for files in sections for file in files if file.suffix == ".html"]:
        lines.append(f"Open {listed(pages, 'or', most=MOST_PAGES)} in a browser.")
    return [*lines, f"For a page that explains them, run: {command_name()} report"]


def _ready(files: list[str]) -> list[str]:
    return [f"{some_of(files)} {'are' if len(files) > 1 else 'is'} ready."] if files else []
