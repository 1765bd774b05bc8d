"""A logger plugin for Snakemake, which turns its events into the story of the run."""

import logging
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, ClassVar

from snakemake_interface_logger_plugins.base import LogHandlerBase
from snakemake_interface_logger_plugins.common import LogEvent

from wordkiln.cli.running.story import Story
from wordkiln.core.bundle import PACKAGE
from wordkiln.pipeline.job_messages import Message, kind_of

# What Snakemake says without an event, and the user needs to hear or does not.
NEWS = ("Nothing to be done", "Creating conda environment", "Trying to restart")
NOISE = ("Assuming unrestricted", "Exiting because a job", "WorkflowError:\nAt least one job")


class LogHandler(LogHandlerBase):
    """Snakemake's own log, in .snakemake/log/, still gets every record."""

    writes_to_stream = True
    writes_to_file = has_filter = has_formatter = needs_rulegraph = False

    # Snakemake makes the instance, and passes it nothing of ours.
    story: ClassVar[Story]
    turn: ClassVar[Callable[[], AbstractContextManager[None]]]

    def emit(self, record: logging.LogRecord) -> None:
        try:
            with LogHandler.turn():
                self._follow(record)
        except Exception:
            self.handleError(record)

    def _follow(self, record: Any) -> None:
        story = self.story
        match getattr(record, "event", None):
            case LogEvent.WORKFLOW_STARTED:
                story.begin()
            case LogEvent.RUN_INFO:
                story.plan({rule: n for rule, n in record.stats.items() if rule != "total"})
            case LogEvent.JOB_INFO:
                story.start_job(record.jobid, record.rule_name, list(record.wildcards.values()))
            case LogEvent.JOB_FINISHED:
                story.finish_job(record.job_id)
            case LogEvent.JOB_ERROR if not self.common_settings.show_failed_logs:
                story.fail_job(record.jobid, record.rule_name, record.log)
            case _ if self._is_worth_showing(record):
                kind = kind_of(record)
                if kind == "note" and record.module != "freshness":  # only those can be many
                    kind = "other"
                story.tell(Message(kind, "", self.format(record)))

    def _is_worth_showing(self, record: logging.LogRecord) -> bool:
        text = record.getMessage()
        is_ours = Path(record.pathname).is_relative_to(PACKAGE / "pipeline")
        # Until a run begins this may be another task, such as --unlock, with its own things to say.
        is_news = record.levelno > logging.INFO or text.startswith(NEWS) or not self.story.has_begun
        return (is_ours or is_news) and not text.startswith(NOISE)
