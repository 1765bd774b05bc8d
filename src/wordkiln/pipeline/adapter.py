"""The one module that imports Snakemake, or uses its private parts.

Snakemake has no public way to add a reason for a rerun, to spare a file that it would delete, or
to act around a run from within a module. tests/pipeline/test_adapter.py holds each function here
to its word, so run it first when you raise the bound on Snakemake's version.
"""

import logging
import os
import shlex
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from snakemake import cli, exceptions
from snakemake.io import _IOFile
from snakemake.jobs import Job as SnakemakeJob
from snakemake.logging import logger
from snakemake.shell import shell
from snakemake_interface_logger_plugins.common import LogEvent, logger_plugin_module_prefix
from snakemake_interface_logger_plugins.registry import LoggerPluginRegistry

from wordkiln.core.progress import log
from wordkiln.pipeline.job_process import EXPLAINED

Call = Callable[[], Any]
Context = Callable[[], AbstractContextManager[object]]
LockError: type[Exception] = exceptions.LockException


class Rule:
    def __init__(self, rule: Any) -> None:
        self._rule = rule
        self.name: str = rule.name
        self.file = Path(rule.snakefile)
        self.outputs: list[str] = list(map(str, rule.output))
        self.has_wildcards: bool = rule.has_wildcards()
        # A rule that has none only gives a name to its inputs.
        self.script = Path(str(rule.basedir), rule.script).resolve() if rule.script else None

    def wildcards_for(self, path: str | Path) -> dict[str, str] | None:
        """None if the rule cannot make that path."""
        if not self._rule.is_producer(str(path)):
            return None
        return dict(self._rule.get_wildcards(str(path)))

    def add_params(self, **params: object) -> None:
        self._rule.set_params(**params)


@dataclass(frozen=True)
class Job:
    _job: Any = field(repr=False)

    @cached_property
    def inputs(self) -> list[Path]:
        return list(map(Path, self._job.input))

    @cached_property
    def outputs(self) -> list[Path]:
        return list(map(Path, self._job.output))

    @property
    def logs(self) -> list[Path]:
        return list(map(Path, self._job.log))

    @property
    def params(self) -> dict[str, Any]:
        return dict(self._job.params.items())

    @property
    def is_forced(self) -> bool:
        return self._job.rule in self._job.dag.forcerules

    def force(self) -> None:
        self._job.dag.forcefiles.update(self._job.output)

    def force_inputs(self) -> None:
        self._job.dag.forcefiles.update(self._job.input)

    def hold(self) -> None:
        """Leave its rule's jobs unrun, even under --force, unless an output is missing."""
        dag = self._job.dag
        dag.omitforce.add(self._job)
        dag.forcefiles.difference_update(self._job.output)
        allowed = dag.rules_allowed_for_needrun or [rule.name for rule in dag.rules]
        dag.rules_allowed_for_needrun = set(allowed) - {self._job.rule.name}


class Workflow:
    """Snakemake's workflow, as far as it is ours: the rules that are defined after this is made."""

    def __init__(self, workflow: Any) -> None:
        self._workflow = workflow
        self._earlier_rules = set(workflow.rules)
        self._is_main = workflow.modifier.is_main_snakefile()
        self._ours: dict[Any, Rule] = {}
        log.parent = logger  # so that our messages go wherever Snakemake's do
        logger.addFilter(_is_unexplained)
        _make_python_shell_safe()
        _tidy_pathvars(workflow.pathvars)

    def may_name(self, name: str) -> bool:
        """A workflow that takes our rules without a prefix may have a `report` of its own."""
        return bool(self._is_main or self._workflow.modifier.avail_rulename(name) != name)

    def adopt_rules(self) -> None:
        """Call it after the last of our rules."""
        rules = self._workflow.rules
        self._ours = {rule: Rule(rule) for rule in rules if rule not in self._earlier_rules}

    @property
    def rules(self) -> list[Rule]:
        return list(self._ours.values())

    def rule_named(self, name: str) -> Rule | None:
        """Ours or not."""
        return Rule(self._workflow.get_rule(name)) if self._workflow.is_rule(name) else None

    @property
    def is_dry(self) -> bool:
        return bool(self._workflow.dryrun or self._workflow.touch)

    @property
    def uses_cluster(self) -> bool:
        return not self._workflow.local_exec

    @property
    def targets(self) -> set[str]:
        return set(self._workflow.dag_settings.targets)

    @property
    def named_by_flags(self) -> set[str]:
        return {*self._workflow.dag_settings.forcerun, *self._workflow.dag_settings.until}

    @property
    def asked_files(self) -> set[Path]:
        """The files that were asked for by path, or by the name of their rule."""
        dag = self._workflow.dag
        by_rule = [file for rule in dag.targetrules for file in rule.output]
        return set(map(Path, [*dag.targetfiles, *by_rule]))

    @property
    def jobs(self) -> list[Job]:
        """Ours that the targets need, whether they are up to date or not."""
        return self._of_ours(self._workflow.dag.jobs)

    @property
    def failed_jobs(self) -> list[Job]:
        return self._of_ours(self._workflow.scheduler.failed if self._workflow.scheduler else [])

    @property
    def running_jobs(self) -> list[Job]:
        return self._of_ours(self._workflow.scheduler.running if self._workflow.scheduler else [])

    def job_that_makes(self, path: Path) -> Job | None:
        """Whether the targets need it or not. None if the present settings cannot make the path."""
        for rule in self._workflow.rules:  # a second `use rule` of ours may share the results
            if rule.is_producer(str(path)):
                try:
                    job = Job(SnakemakeJob(rule, self._workflow.dag, rule.get_wildcards(str(path))))
                    return job if "code" in job.params else None  # working them out may fail too
                except (exceptions.RuleException, exceptions.WorkflowError):
                    return None
        return None

    def default_to(self, rule: Any) -> None:
        """Make `rules.NAME` the default target, if the whole workflow turns out to have none."""

        @_wraps(self._workflow, "_prepare_dag")
        def with_default(prepare: Call) -> None:
            if rule.rule in self._ours and not self._workflow.default_target:
                self._workflow.default_target = rule.rule.name
            prepare()

    def around_run(self, context: Context) -> None:
        """Plan, lock and run within `context`, if this run takes the lock."""

        @_wraps(workflow := self._workflow, "execute")
        def within(execute: Call) -> Any:
            locks = workflow.is_main_process and workflow.execution_settings.lock
            with context() if locks and not workflow.dryrun else nullcontext():
                return execute()

    def around_planning(self, context: Context) -> None:
        """Work out what the targets need within `context`."""

        def within(step: Call) -> None:
            with context():
                step()

        for step in ("_prepare_dag", "_build_dag"):
            _wraps(self._workflow, step)(within)

    def take_part(
        self, on_cycle: Callable[[Path], None], judge: Callable[[list[Job]], None], around: Context
    ) -> None:
        """In the main process, and in this order:

        `on_cycle` hears of a file that is needed to make itself, where Snakemake would only warn.
        `judge` is shown each job once, while it can still be forced or held. The jobs then run
        within `around`, under the lock, even if there is nothing to be done.
        """
        workflow, judged = self._workflow, set[Job]()

        async def add_job(add: Call) -> Any:
            try:
                return await add()
            except exceptions.CyclicGraphException as cycle:
                if any(rule.is_producer(cycle.file) for rule in self._ours):
                    on_cycle(Path(cycle.file))
                raise

        async def choose_jobs(choose: Call) -> None:
            judge([job for job in self.jobs if job not in judged])
            judged.update(self.jobs)
            await choose()

        @contextmanager
        def locked(lock: Call) -> Iterator[None]:
            with lock(), around():
                yield

        @_wraps(workflow, "_prepare_dag")
        def with_hooks(prepare: Call) -> None:
            prepare()  # which makes the DAG and the lock
            if workflow.is_main_process:
                _wraps(workflow.dag, "update")(add_job)
                _wraps(workflow.dag, "update_needrun")(choose_jobs)
                if workflow.executor_plugin:  # other tasks, such as --cleanup-shadow, lock too
                    _wraps(workflow.persistence, "lock")(locked)

    def replace_removal(self, output: Callable[[Path], None], log: Callable[[Path], None]) -> None:
        """Call these wherever Snakemake would delete an output or a log of ours.

        That is before a job, after one has failed, and for --delete-all-output, on a node too.
        """
        remove, protected = _IOFile.remove, _IOFile.protected

        async def remove_with_care(file: Any, *arguments: Any, **options: Any) -> None:
            if file.rule not in self._ours:
                await remove(file, *arguments, **options)
            elif any(pattern.match(file) for pattern in file.rule.log):
                log(Path(file))
            else:
                output(Path(file))

        async def is_protected(file: Any) -> bool:
            """Snakemake would stop at a read-only file, which can be moved as well as any."""
            return file.rule not in self._ours and await protected(file)

        _IOFile.remove, _IOFile.protected = remove_with_care, is_protected

    def attach_to_start(self, **fields: object) -> None:
        """Add `fields` to the log record that opens a run, for a logger plugin to read."""

        def attach(record: logging.LogRecord) -> bool:
            if getattr(record, "event", None) == LogEvent.WORKFLOW_STARTED:
                vars(record).update(fields)
            return True

        logger.addFilter(attach)

    def _of_ours(self, jobs: Iterable[Any]) -> list[Job]:
        singles = (each for job in list(jobs) for each in (job if job.is_group() else [job]))
        return [Job(job) for job in singles if job.rule in self._ours]


def parse_arguments() -> tuple[ArgumentParser, Namespace]:
    parser, options = cli.parse_args(None)
    return parser, options


def run_snakemake(parser: ArgumentParser, options: Namespace) -> bool:
    """Whether it succeeded. It shows its own errors."""
    return bool(cli.args_to_api(options, parser))


def show_error(error: Exception) -> None:
    exceptions.print_exception(error)


def log_only_to(handler: type[logging.Handler], options: Namespace) -> None:
    """Use a logger plugin that is not a package of its own."""
    plugin: Any = SimpleNamespace(LogHandler=handler)
    LoggerPluginRegistry().register_plugin(f"{logger_plugin_module_prefix}wordkiln", plugin)
    options.logger = ["wordkiln"]


def begin_every_job_with(commands: str) -> None:
    shell.prefix(f"set -euo pipefail; {commands}")


def _wraps(owner: Any, method: str) -> Callable[[Callable[[Call], Any]], None]:
    """Put a function in a method's place. It is handed the original call, to make when it likes."""
    original = getattr(owner, method)

    def install(wrapper: Callable[[Call], Any]) -> None:
        setattr(owner, method, lambda *args, **kwargs: wrapper(partial(original, *args, **kwargs)))

    return install


def _is_unexplained(record: logging.LogRecord) -> bool:
    """A job that has told the user what to mend needs no exception shown."""
    return f"returned non-zero exit status {EXPLAINED}." not in str(record.msg)


def _make_python_shell_safe() -> None:
    """Snakemake puts `sys.executable` into commands unquoted, so give it a bare name on PATH."""
    if shlex.quote(sys.executable) != sys.executable:
        python = Path(sys.executable)
        os.environ["PATH"] = os.pathsep.join([str(python.parent), *os.get_exec_path()])
        sys.executable = python.name


def _tidy_pathvars(pathvars: Any) -> None:
    """Snakemake compares paths as text, so `./index.html` would not be `index.html`."""
    apply = pathvars.apply
    pathvars.apply = lambda path: path if (full := apply(path)) == path else Path(full).as_posix()
