# Gives each stage a rule of its name, so that it can be asked for alone.

from wordkiln.pipeline.plan import STAGE_OF_NAME
from wordkiln.pipeline.wrong_targets import refuse_stage_that_is_off

SECTION_DATA = dict(zip(PLAN.sections, rules.report_pages.input.sections))
# The manual leaves the other names to a workflow that takes our rules without a prefix.
RESERVED = {"firmware", "ruzzle"} & set(STAGES_ON)

for name, stage in STAGE_OF_NAME.items():
    # A stage's sections of the report hold the headlines that end its run.
    files = PLAN.files_of(stage) + [data for key, data in SECTION_DATA.items() if key[0] == stage]
    if not rules.has(name) and (name in RESERVED or WORKFLOW.may_name(name)):

        rule:
            name:
                name
            input:
                files if stage in STAGES_ON else refuse_stage_that_is_off(name, stage),


if WORKFLOW.may_name("report"):

    rule report:
        input:
            rules.report_pages.output,
