"""A bar for each stage, redrawn on a terminal below the run's messages."""

from collections.abc import Iterable, Sequence
from typing import TextIO

from rich.console import Console, RenderableType
from rich.progress import BarColumn, Progress, ProgressColumn, SpinnerColumn, Task, TextColumn
from rich.table import Column, Table
from rich.text import Text

from wordkiln.cli.running.display import Display, StageProgress
from wordkiln.pipeline.job_process import Kind

STYLES = {"note": "dim", "warning": "yellow", "error": "red"}
# A narrow terminal loses the bar, and a narrower one the time and the job at work.
COLUMNS_FOR_BAR, COLUMNS_FOR_DETAIL = 67, 39


class Bars(Display):
    def __init__(self, stream: TextIO, *, colour: bool) -> None:
        console = Console(file=stream, no_color=not colour or None)
        columns = [_Mark("line" if console.options.ascii_only else "dots"), _field("name")]
        if console.width >= COLUMNS_FOR_BAR:
            columns.append(BarColumn(16, complete_style="cyan", finished_style="green"))
        columns.append(TextColumn("{task.fields[part].done}/{task.fields[part].total}"))
        if console.width >= COLUMNS_FOR_DETAIL:
            columns += [_field("time_taken"), _field("detail", "dim", ratio=1)]
        self.bars = _Rows(
            *columns,
            console=console,
            expand=console.width >= COLUMNS_FOR_DETAIL,
            refresh_per_second=5,
            redirect_stdout=False,
            redirect_stderr=False,
        )

    def say(self, text: str, kind: Kind = "other") -> None:
        self.bars.console.print(Text(text, STYLES.get(kind, "")), soft_wrap=True)

    def begin(self, parts: Sequence[StageProgress]) -> None:
        for part in parts:
            self.update(part)
        self.bars.start()
        self.bars.console.show_cursor()  # or a run that is killed would leave it hidden

    def update(self, part: StageProgress) -> None:
        known = [task.id for task in self.bars.tasks if task.description == part.name]
        task = known[0] if known else self.bars.add_task(part.name, part=part)
        self.bars.update(task, completed=part.done, total=part.total)

    def end(self) -> None:
        self.bars.stop()


def _field(name: str, style: str = "none", ratio: int | None = None) -> ProgressColumn:
    column = Column(no_wrap=True, ratio=ratio)
    return TextColumn(f"{{task.fields[part].{name}}}", style, markup=False, table_column=column)


class _Mark(SpinnerColumn):
    def render(self, task: Task) -> RenderableType:
        part, is_plain = task.fields["part"], self.spinner.name == "line"
        if part.is_done:
            return Text("+" if is_plain else "✓", "green")
        if part.has_failed:
            return Text("x" if is_plain else "✗", "red")
        return super().render(task) if part.running else " "


class _Rows(Progress):
    def make_tasks_table(self, tasks: Iterable[Task]) -> Table:
        table = super().make_tasks_table(tasks)
        if self.tasks and self.expand:
            table.width = self.console.width - 3  # room for a ^C after the last row
        return table
