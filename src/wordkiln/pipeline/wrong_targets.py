"""Answer a target that no rule makes with the nearest one that a rule does."""

import os
import re
import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from difflib import SequenceMatcher
from itertools import product
from pathlib import Path

from wordkiln.pipeline.adapter import Rule
from wordkiln.pipeline.plan import STAGE_OF_NAME
from wordkiln.pipeline.run import Run

USER_ERROR = re.compile(r"^ +UserError: (.*)", re.MULTILINE)
WILDCARD = re.compile(r"\{(\w+)(?:,([^{}]*))?\}")
LEAST_LIKENESS = 0.55
NAMES = [*STAGE_OF_NAME, "report"]


def refuse_stage_that_is_off(target: str, stage: str) -> Callable[[object], list[str]]:
    """An input function, so that only a run which asks for the stage is refused."""
    return lambda wildcards: sys.exit(f"Error: {_stage_is_off(target, stage)}")


class WrongTargets:
    def __init__(self, run: Run) -> None:
        self.run, self.workflow = run, run.workflow

    @contextmanager
    def explained(self) -> Iterator[None]:
        """It acts on Snakemake's error, so a run whose targets are right pays nothing."""
        try:
            yield
        except Exception as error:
            if complaints := list(self._complaints(str(error))):
                sys.exit("\n".join(f"Error: {complaint}" for complaint in complaints))
            raise

    def _complaints(self, error: str) -> Iterator[str]:
        yield from USER_ERROR.findall(error)  # as for the lexicon of an unknown language
        for target in sorted(self.workflow.targets | self.workflow.named_by_flags):
            if not target:
                yield "a target is empty. Leave it out, or name a stage or a result."
            elif not (rule := self.workflow.rule_named(target)):
                if not self._is_made(_as_snakemake_reads(target), error):
                    yield self._about_path(target)
            elif target in self.workflow.targets and rule.has_wildcards:
                yield self._about_rule(rule)

    def _is_made(self, path: str, error: str) -> bool:
        """A rule's pattern may match a name that the settings lack, and then fail to look it up."""
        for rule in self.workflow.rules:
            if (wildcards := rule.wildcards_for(path)) is not None:
                names = wildcards.values()
                return not ("KeyError" in error and any(repr(name) in error for name in names))
        return False

    def _about_rule(self, rule: Rule) -> str:
        planned = filter(rule.wildcards_for, self.run.plan.files)
        example = next(planned, None) or next(_filled(rule.outputs[0]), None)
        nearest = example or WILDCARD.sub(lambda found: found[1].upper(), rule.outputs[0])
        return f"{rule.name}: is a rule that needs a file's name. {_did_you_mean(nearest)}"

    def _about_path(self, target: str) -> str:
        path = self._within_results(target)
        first = path.partition("/")[0].partition(".")[0]
        stage = STAGE_OF_NAME.get(first)
        if stage and self.run.settings[stage] is None:
            return _stage_is_off(target, stage)
        if name := self._name_for_folder(path):
            return f"{target}: is a folder, not a target. {_did_you_mean(name)}"

        likeness = {each: _likeness(path, self._within_results(each)) for each in self._known()}
        usual = set(self.run.plan.files)
        nearest = max(likeness, key=lambda each: _rank(likeness[each], each in usual))
        cause = self._lacking_name(path) or "is not a stage or a result."
        if likeness[nearest] >= LEAST_LIKENESS:
            return f"{target}: {cause} {_did_you_mean(nearest)}"
        names = ", ".join(NAMES)
        return f"{target}: {cause} Name a file in {self.run.results}/, or one of: {names}."

    def _within_results(self, target: str) -> str:
        """The path from the results' folder, wherever that lies or the user thinks that it does."""
        path = Path(os.path.expanduser(target)).resolve()  # noqa: PTH111, as pathlib's can raise
        for folder in (self.run.results, Path("results"), Path()):
            if path.is_relative_to(folder.resolve()):
                return str(path.relative_to(folder.resolve()))
        return target.rpartition("results/")[2]

    def _name_for_folder(self, folder: str) -> str | None:
        if folder == ".":
            return "all"
        for stage in NAMES:
            files = map(self._within_results, self.run.plan.files_of(stage))
            if any(file.startswith(f"{folder}/") for file in files):
                return stage
        return None

    def _lacking_name(self, path: str) -> str | None:
        """Says so if the path would be right but for a dictionary, a maze or the like."""
        for pattern in (file for rule in self.workflow.rules for file in rule.outputs):
            parts = WILDCARD.split(os.path.relpath(pattern, self.run.results))
            if found := re.fullmatch("([^/]+)".join(map(re.escape, parts[::3])), path):
                for kind, rule, name in zip(parts[1::3], parts[2::3], found.groups(), strict=True):
                    if (known := _choices(rule)) and name not in known:
                        return f"the settings have no {kind} '{name}', only {', '.join(known)}."
        return None

    def _known(self) -> Iterator[str]:
        yield from ("all", *NAMES, *self.run.plan.files)
        for rule in self.workflow.rules:
            if not rule.has_wildcards:
                yield rule.name
            for pattern in rule.outputs:
                yield from _filled(pattern)


def _stage_is_off(target: str, stage: str) -> str:
    return (
        f"{target}: the {stage} stage is off. To turn it on, write `{stage}: true` in config.yaml."
    )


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
