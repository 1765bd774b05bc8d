"""Stages as targets."""

import sys
from collections.abc import Callable
from typing import Any


def stage_is_off(target: str, stage: str) -> str:
    return (
        f"{target}: the {stage} stage is off. To turn it on, write `{stage}: true` in config.yaml."
    )


def refuse_stage_that_is_off(target: str, stage: str) -> Callable[[Any], list[str]]:
    """An input function, so that only a run which asks for the stage is refused."""
    return lambda wildcards: sys.exit(f"Error: {stage_is_off(target, stage)}")


def is_ours_to_name(workflow: Any, name: str) -> bool:
    """A workflow that takes our rules without a prefix may have a `report` of its own."""
    modifier = workflow.modifier
    return bool(modifier.is_main_snakefile() or modifier.avail_rulename(name) != name)


def also_make(workflow: Any, rule: Any, files: list[str]) -> None:
    """Make `files` too whenever `rule` is asked for by name.

    They cannot be its inputs, since some are made from its outputs. Snakemake plans the rules that
    were asked for before the files, so an input function is in time to add to those.
    """

    def add_targets(wildcards: Any) -> list[str]:
        if rule.name in workflow.dag_settings.targets:
            workflow.dag.targetfiles.update(files)
        return []

    rule.set_input(add_targets)
