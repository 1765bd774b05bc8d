"""Follow Snakemake's log stage by stage, and choose what the display shows of it."""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from snakemake_interface_logger_plugins.common import LogEvent

from wordkiln.cli.running.display import Display, StageProgress
from wordkiln.core.progress import log
from wordkiln.pipeline.job_process import Message, kind_of
from wordkiln.pipeline.run import Run

# What Snakemake says without an event, and the user needs to hear or does not.
NEWS = ("Nothing to be done", "Creating conda environment", "Trying to restart")
NOISE = ("Assuming unrestricted", "Exiting because a job", "WorkflowError:\nAt least one job")
# Warnings and errors are always shown. Notes are, up to this many from jobs and from planning.
MOST_NOTES = {"jobs": 24, "planning": 8}
MORE_NOTES = {
    "jobs": "The jobs' further notes are in their logs.",
    "planning": "More results are out of date. Snakemake's log in .snakemake/log/ names them all.",
}


class Tracker:
    def __init__(self, display: Display) -> None:
        self.display = display
        self.run: Run | None = None
        self.parts: dict[str, StageProgress] = {}
        self.part_of_rule: dict[str, StageProgress] = {}
        self.part_of_job: dict[int, StageProgress] = {}
        self.failed: set[int] = set()
        self.notes: Counter[str] = Counter()

    def follow(self, record: Any, text: str, *, shows_failed_logs: bool) -> None:
        match getattr(record, "event", None):
            case LogEvent.WORKFLOW_STARTED:
                self.run = record.run
            case LogEvent.RUN_INFO:
                self._plan(record.stats)
            case LogEvent.JOB_INFO:
                self._start_job(record.jobid, record.rule_name, list(record.wildcards.values()))
            case LogEvent.JOB_FINISHED:
                self._finish_job(record.job_id)
            case LogEvent.JOB_ERROR if not shows_failed_logs:
                self._fail_job(record.jobid, record.rule_name, record.log)
            case _ if text.startswith(NOISE):
                pass
            case _ if record.name == log.name or kind_of(record) != "note":
                self.tell(Message(kind_of(record), "", text))
            # Until a run begins this may be another task, such as --unlock, with its own words.
            case _ if text.startswith(NEWS) or not self.run:
                self.display.say(text)

    def tell(self, message: Message) -> None:
        if message.kind == "progress":
            if part := self.part_of_rule.get(message.rule):
                part.progress = message.text
        elif message.kind == "note":
            source = "jobs" if message.rule else "planning"
            self.notes[source] += 1
            if (spare := MOST_NOTES[source] - self.notes[source]) >= -1:
                self.display.say(message.text if spare >= 0 else MORE_NOTES[source], "note")
        else:
            self.display.say(message.text, message.kind)

    def end(self, *, succeeded: bool) -> None:
        for part in self.parts.values():
            part.running, part.progress = {}, ""
            # Snakemake drops a planned job whose inputs were made again with the same contents.
            if succeeded and part.done < part.total:
                part.total = part.done
                self.display.update(part)
        self.display.end()

    def _plan(self, jobs_by_rule: Mapping[str, int]) -> None:
        """A rule counts towards the stage or other rule file that it is in."""
        assert self.run
        for rule in filter(lambda rule: rule.script, self.run.workflow.rules):
            name = rule.file.stem
            if name == "report" and {"report_pages", "settings"}.isdisjoint(jobs_by_rule):
                name = "headlines"
            part = self.part_of_rule[rule.name] = self.parts.setdefault(name, StageProgress(name))
            part.total += jobs_by_rule.get(rule.name, 0)
        self.display.begin([part for part in self.parts.values() if part.total])

    def _start_job(self, job: int, rule: str, names: Sequence[str]) -> None:
        if part := self.part_of_rule.get(rule):
            self.part_of_job[job] = part
            part.running[job] = " ".join([rule, *names])
            part.started_at = part.started_at or time.monotonic()
            self.display.update(part)

    def _finish_job(self, job: int) -> None:
        if (part := self.part_of_job.get(job)) and part.running.pop(job, None):
            part.done += 1
            part.progress, part.ended_at = "", time.monotonic()
            self.display.update(part)

    def _fail_job(self, job: int, rule: str, logs: Sequence[str]) -> None:
        if part := self.part_of_job.get(job):
            part.running.pop(job, None)
            part.has_failed, part.ended_at = True, time.monotonic()
        if job not in self.failed:  # Snakemake says it again at the end
            self.failed.add(job)
            where = f" Its log is {', '.join(logs)}." if logs else ""
            self.display.say(f"The job {rule} failed.{where}", "error")
