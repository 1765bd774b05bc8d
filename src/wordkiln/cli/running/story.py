"""Follow a run stage by stage, and choose what the display shows of it."""

import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from wordkiln.cli.running.display import Display, Part
from wordkiln.pipeline.job_messages import Message
from wordkiln.pipeline.loaded import Loaded

# Warnings and errors are always shown. Notes are, up to this many from jobs and from planning.
MOST_NOTES = {"jobs": 24, "planning": 8}
MORE_NOTES = {
    "jobs": "The jobs' further notes are in their logs.",
    "planning": "More results are out of date. Snakemake's log in .snakemake/log/ names them all.",
}


class Story:
    def __init__(self, display: Display, is_muted: Callable[[], bool]) -> None:
        self.display, self.is_muted = display, is_muted
        self.has_begun = self.makes_report = False
        self.parts: dict[str, Part] = {}
        self.part_of_job: dict[int, Part] = {}
        self.failed: set[int] = set()
        self.notes: Counter[str] = Counter()

    def begin(self) -> None:
        self.has_begun = True

    def plan(self, jobs_by_rule: Mapping[str, int]) -> None:
        self.makes_report = "report_pages" in jobs_by_rule
        for rule, count in jobs_by_rule.items():
            if part := self._part(rule):
                part.total += count
        self.display.begin(sorted(self.parts.values(), key=lambda part: part.place))

    def start_job(self, job: int, rule: str, names: Sequence[str]) -> None:
        if part := self._part(rule):
            self.part_of_job[job] = part
            part.running[job] = " ".join([rule, *names])
            part.total = max(part.total, part.done + len(part.running))  # a checkpoint adds jobs
            part.started_at = part.started_at or time.monotonic()
            self.display.update(part)

    def finish_job(self, job: int) -> None:
        if (part := self.part_of_job.get(job)) and part.running.pop(job, None):
            part.done += 1
            part.progress, part.ended_at = "", time.monotonic()
            self.display.update(part)

    def fail_job(self, job: int, rule: str, logs: Sequence[str]) -> None:
        if self.is_muted():
            return
        if part := self.part_of_job.get(job):
            part.running.pop(job, None)
            part.has_failed, part.ended_at = True, time.monotonic()
            self.display.update(part)
        if job not in self.failed:  # Snakemake says it again at the end
            self.failed.add(job)
            where = f" Its log is {', '.join(logs)}." * bool(logs)
            self.tell(Message("error", rule, f"The job {rule} failed.{where}"))

    def tell(self, message: Message) -> None:
        if self.is_muted():
            return
        if message.kind == "progress":
            if part := self._part(message.rule):
                part.progress = message.text
                self.display.update(part)
        elif message.kind == "note":
            source = "jobs" if message.rule else "planning"
            self.notes[source] += 1
            if (spare := MOST_NOTES[source] - self.notes[source]) >= -1:
                self.display.say(message.text if spare >= 0 else MORE_NOTES[source], "note")
        else:
            self.display.say(message.text, message.kind)

    def end(self, *, succeeded: bool) -> None:
        # Snakemake drops a planned job whose inputs were made again with the same contents.
        for part in self.parts.values():
            if succeeded and part.done < part.total:
                part.total = part.done
                self.display.update(part)
        self.display.end()

    def _part(self, rule: str) -> Part | None:
        if not (loaded := Loaded.current) or not (name := loaded.part_of(rule)):
            return None
        if rule == "report_section" and not self.makes_report:
            name = "headlines"
        place = [each.name for each in loaded.workflow.rules].index(rule)
        return self.parts.setdefault(name, Part(name, place=place))
