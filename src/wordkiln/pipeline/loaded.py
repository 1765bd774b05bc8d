"""The workflow that the Snakefile has loaded, for the code that speaks to the user about it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from wordkiln.pipeline.plan import Plan
from wordkiln.stages.catalog import STAGES


@dataclass(frozen=True)
class Loaded:
    workflow: Any
    plan: Plan
    folder: Path
    """Where the run works. `results` and every other path start from there."""
    results: Path
    stage_of_name: dict[str, str]
    """The stages' names as targets, each with the stage that must be on."""
    section_data: dict[tuple[str, str], str]
    """The section.json of each of the plan's sections."""

    # Snakemake's command line gives no handle on its workflow, so the Snakefile leaves one here.
    current: ClassVar["Loaded | None"] = None

    def part_of(self, rule_name: str) -> str | None:
        """The stage or other rule file that a job counts towards, or None if it does no work."""
        rule = self.workflow.get_rule(rule_name)
        if rule.norun:
            return None
        file = Path(rule.snakefile).stem
        stage = next((name for name in STAGES if file.startswith(f"{name}_")), file)
        return "report" if stage == "finish" else stage
