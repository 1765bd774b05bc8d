"""Answer a target that no rule makes with the nearest one that a rule does."""

import logging
import os
import re
import shlex
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import product
from pathlib import Path
from typing import Any

from wordkiln.pipeline.loaded import Loaded
from wordkiln.pipeline.targets import stage_is_off

PLANNING_ERRORS = ("MissingRuleException", "InputFunctionException", "WorkflowError", "ValueError")
USER_ERROR = re.compile(r"^ +UserError: (.*)", re.MULTILINE)
WILDCARD = re.compile(r"\{(\w+)(?:,([^{}]*))?\}")
LEAST_LIKENESS = 0.55


class WrongTargets(logging.Filter):
    """Rewrites Snakemake's error, so a run whose targets are right pays nothing for the check."""

    def __init__(self, loaded: Loaded) -> None:
        super().__init__()
        self.loaded, self.workflow = loaded, loaded.workflow

    def filter(self, record: logging.LogRecord) -> bool:
        is_planning = self.workflow.dag_settings and not self.workflow.scheduler
        may_be_ours = is_planning and getattr(record, "exception", None) in PLANNING_ERRORS
        if may_be_ours and (complaints := list(self._complaints(str(record.msg)))):
            record.msg = "\n".join(f"Error: {complaint}" for complaint in complaints)
        return True

    def _complaints(self, error: str) -> Iterator[str]:
        yield from USER_ERROR.findall(error)  # as for the lexicon of an unknown language
        asked = self.workflow.dag_settings
        for target in sorted({*asked.targets, *asked.forcerun, *asked.until}):
            if not target:
                yield "a target is empty. Leave it out, or name a stage or a result."
            elif not self.workflow.is_rule(target):
                if not self._is_made(_as_snakemake_reads(target), error):
                    yield self._about_path(target)
            elif target in asked.targets and self.workflow.get_rule(target).has_wildcards():
                yield self._about_rule(self.workflow.get_rule(target))

    def _is_made(self, path: str, error: str) -> bool:
        """A rule's pattern may match a name that the settings lack, and then fail to look it up."""
        for rule in self.workflow.rules:
            if rule.is_producer(path):
                names = rule.get_wildcards(path).values()
                return not ("KeyError" in error and any(repr(name) in error for name in names))
        return False

    def _about_rule(self, rule: Any) -> str:
        planned = filter(rule.is_producer, self.loaded.plan.files)
        example = next(planned, None) or next(_filled(rule.output[0]), None)
        nearest = example or WILDCARD.sub(lambda found: found[1].upper(), rule.output[0])
        return f"{rule.name}: is a rule that needs a file's name. {_did_you_mean(nearest)}"

    def _about_path(self, target: str) -> str:
        path = self._within_results(target)
        first = path.partition("/")[0].partition(".")[0]
        stage = self.loaded.stage_of_name.get(first)
        if stage and self.workflow.config[stage] is None:
            return stage_is_off(target, stage)
        if name := self._name_for_folder(path):
            return f"{target}: is a folder, not a target. {_did_you_mean(name)}"

        likeness = {each: _likeness(path, self._within_results(each)) for each in self._known()}
        usual = set(self.loaded.plan.files)
        nearest = max(likeness, key=lambda each: _rank(likeness[each], each in usual))
        cause = self._lacking_name(path) or "is not a stage or a result."
        if likeness[nearest] >= LEAST_LIKENESS:
            return f"{target}: {cause} {_did_you_mean(nearest)}"
        names = ", ".join([*self.loaded.stage_of_name, "report"])
        return f"{target}: {cause} Name a file in {self.loaded.results}/, or one of: {names}."

    def _within_results(self, target: str) -> str:
        """The path from the results' folder, wherever that lies or the user thinks that it does."""
        path = Path(os.path.expanduser(target)).resolve()  # noqa: PTH111, as pathlib's can raise
        for folder in (self.loaded.results, Path("results"), Path()):
            if path.is_relative_to(folder.resolve()):
                return str(path.relative_to(folder.resolve()))
        return target.rpartition("results/")[2]

    def _name_for_folder(self, folder: str) -> str | None:
        if folder == ".":
            return "all"
        for stage in [*self.loaded.stage_of_name, "report"]:
            files = map(self._within_results, self.loaded.plan.files_of(stage))
            if any(file.startswith(f"{folder}/") for file in files):
                return stage
        return None

    def _lacking_name(self, path: str) -> str | None:
        """Says so if the path would be right but for a dictionary, a maze or the like."""
        for pattern in (file for rule in self.workflow.rules for file in rule.output):
            parts = WILDCARD.split(os.path.relpath(pattern, self.loaded.results))
            if found := re.fullmatch("([^/]+)".join(map(re.escape, parts[::3])), path):
                for kind, rule, name in zip(parts[1::3], parts[2::3], found.groups(), strict=True):
                    if (known := _choices(rule)) and name not in known:
                        return f"the settings have no {kind} '{name}', only {', '.join(known)}."
        return None

    def _known(self) -> Iterator[str]:
        yield from (*self.loaded.stage_of_name, "report", *self.loaded.plan.files)
        for rule in self.workflow.rules:
            if not rule.has_wildcards():
                yield rule.name
            for pattern in rule.output:
                yield from _filled(pattern)


def _as_snakemake_reads(target: str) -> str:
    return target if Path(target).is_absolute() else os.path.relpath(target)


def _choices(constraint: str | None) -> list[str]:
    """The names that a wildcard's constraint lists, if it is a plain list."""
    if not constraint or not re.fullmatch(r"(\\\W|[\w|])+", constraint):
        return []
    return [re.sub(r"\\(.)", r"\1", name) for name in re.split(r"(?<!\\)\|", constraint)]


def _filled(pattern: str) -> Iterator[str]:
    """Each path that an output can have, if its wildcards have lists of names."""
    parts = WILDCARD.split(pattern)
    for names in product(*map(_choices, parts[2::3])):
        yield "".join(text + name for text, name in zip(parts[::3], [*names, ""], strict=True))


def _likeness(given: str, known: str) -> float:
    """From 0 to 1, by the whole path or, a little less, by the file's name."""
    given, known = given.lower()[-200:], known.lower()
    whole = SequenceMatcher(None, given, known).ratio()
    name = SequenceMatcher(None, Path(given).name, Path(known).name).ratio()
    return max(whole, (whole + 4 * name) / 5 - 0.05)


def _rank(likeness: float, is_usual: bool) -> float:
    """A result of a plain run is the likelier, unless another is all but the same."""
    return likeness + 0.04 * is_usual + (likeness > 0.95)


def _did_you_mean(target: str) -> str:
    quoted = shlex.quote(target)
    return f"Did you mean {quoted if quoted != target else repr(str(target))}?"
