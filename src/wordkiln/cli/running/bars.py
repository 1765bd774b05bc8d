"""A bar for each stage, redrawn on a terminal below the run's messages."""

from collections.abc import Sequence
from typing import TextIO

from rich.console import Console, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.spinner import Spinner
from rich.table import Table
from rich.text import Text

from wordkiln.cli.running.display import Display, Part
from wordkiln.pipeline.job_messages import Kind

STYLES = {"note": "dim", "warning": "yellow", "error": "red"}
# A narrow terminal loses the bar, and a narrower one the time and the job at work.
COLUMNS_FOR_BAR, COLUMNS_FOR_DETAIL = 64, 36


class Bars(Display):
    def __init__(self, stream: TextIO, *, colour: bool) -> None:
        self.console = Console(file=stream, no_color=not colour or None)
        self.parts: dict[str, Part] = {}
        self.is_plain = self.console.options.ascii_only
        self.spinner: RenderableType = Spinner("line" if self.is_plain else "dots", style="cyan")
        self.live = Live(
            console=self.console,
            get_renderable=self._table,
            refresh_per_second=5,
            redirect_stdout=False,
            redirect_stderr=False,
        )

    def say(self, text: str, kind: Kind = "other") -> None:
        self.console.print(Text(text, STYLES.get(kind, "")), soft_wrap=True)

    def begin(self, parts: Sequence[Part]) -> None:
        self.parts = {part.name: part for part in parts}
        self.live.start(refresh=True)
        self.console.show_cursor()  # or a run that is killed would leave it hidden

    def update(self, part: Part) -> None:
        self.parts = self.parts | {part.name: part}

    def end(self) -> None:
        self.spinner = ""
        for part in self.parts.values():
            part.running, part.progress = {}, ""
        self.live.stop()

    def _table(self) -> Table:
        table = Table.grid(padding=(0, 1), expand=True)
        # The terminal writes ^C after the last row, which must not wrap.
        table.width = width = self.console.width - 3
        columns = 3 + 2 * (width >= COLUMNS_FOR_DETAIL) + (width >= COLUMNS_FOR_BAR)
        for place in range(1, columns + 1):
            table.add_column(no_wrap=True, ratio=1 if place == columns else None)
        for part in sorted(self.parts.values(), key=lambda part: part.place):
            table.add_row(*self._row(part, width))
        return table

    def _row(self, part: Part, width: int) -> list[RenderableType]:
        row = [self._mark(part), Text(part.name, "" if part.started_at else "dim")]
        if width >= COLUMNS_FOR_BAR:
            colours = {"complete_style": "cyan", "finished_style": "green"}
            done, total = (1, 1) if part.is_done else (part.done, part.total)
            row.append(ProgressBar(total, done, width=16, **colours))  # type: ignore[arg-type]
        row.append(Text(f"{part.done}/{part.total}"))
        if width >= COLUMNS_FOR_DETAIL:
            jobs = list(part.running.values())
            detail = "failed" if part.has_failed else part.progress or ", ".join(jobs)
            row += [Text(part.time_taken if jobs or part.ended_at else ""), Text(detail, "dim")]
        return row

    def _mark(self, part: Part) -> RenderableType:
        if part.is_done:
            return Text("+" if self.is_plain else "✓", "green")
        if part.has_failed:
            return Text("x" if self.is_plain else "✗", "red")
        return self.spinner if part.running else " "
