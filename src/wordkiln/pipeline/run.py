"""One run of the pipeline: what wordkiln adds before, between and after Snakemake's jobs."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from wordkiln.core.errors import plain_errors
from wordkiln.core.fingerprint import fingerprint
from wordkiln.core.progress import log
from wordkiln.core.stage import Settings
from wordkiln.pipeline.adapter import Job, Workflow
from wordkiln.pipeline.freshness import rerun_if_stale
from wordkiln.pipeline.guard import Guard
from wordkiln.pipeline.overlaps import refuse_cycle, refuse_overlaps
from wordkiln.pipeline.plan import Plan
from wordkiln.pipeline.removal import remove_leftovers, withdraw_after_failure
from wordkiln.stages.user_files import named_paths


@dataclass(frozen=True)
class Run:
    workflow: Workflow
    settings: Settings
    plan: Plan
    last_result: Path
    """Only a whole run makes it. It lies at the top of the results' folder."""
    section_data: dict[tuple[str, str], str]
    """The section.json of each of the plan's sections."""
    folder: Path = field(default_factory=Path.cwd)
    """Where the run works. Every other path starts from there."""

    @property
    def results(self) -> Path:
        return self.last_result.parent

    @cached_property
    def _named(self) -> set[Path]:
        return named_paths(self.settings, self.results)

    def take_charge(self) -> None:
        """Call it after the last of our rules."""
        workflow, guard = self.workflow, Guard(self.results)
        workflow.adopt_rules()
        for rule in workflow.rules:
            if rule.script:
                # Snakemake does not rerun a job for a param that is a function.
                rule.add_params(code=fingerprint(rule.script), results=lambda _: str(self.results))
        workflow.replace_removal(guard.clear, guard.clear_log)
        workflow.take_part(on_cycle=refuse_cycle, judge=self._judge, around=self._tidying_up)

    def _judge(self, jobs: list[Job]) -> None:
        if jobs:
            refuse_overlaps(self.workflow.jobs, self.results, self._named)
        for job in jobs:
            if job.is_forced and not job.outputs:  # it is a stage's name
                job.force_inputs()
        for job in filter(lambda job: job.outputs, jobs):
            if not (reason := self.plan.why_held(job.outputs[0])):
                rerun_if_stale(job, self.results)
            elif all(map(Path.exists, job.outputs)):
                log.warning(reason)
                job.hold()
            else:
                sys.exit(f"Error: {job.outputs[0]} cannot be made again. {reason}")

    @contextmanager
    def _tidying_up(self) -> Iterator[None]:
        with plain_errors():
            try:
                yield
            except Exception:
                if not self.workflow.is_dry:
                    withdraw_after_failure(self.workflow, self.results, self.plan.perishable)
                raise
            if any(self.last_result in job.outputs for job in self.workflow.jobs):
                remove_leftovers(self.workflow, self.results, self._is_spared)

    def _is_spared(self, result: Path) -> bool:
        """What no rule makes any more is the user's own file, if a setting still names it."""
        return result.resolve() in self._named or bool(self.plan.why_held(result))
