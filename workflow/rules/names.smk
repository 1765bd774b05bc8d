# Gives each stage a rule of its name, so that it can be asked for alone.

from wordkiln.pipeline.targets import also_make, is_ours_to_name, refuse_stage_that_is_off

# The names that can be asked for, each with the stage that must be on.
STAGE_OF_NAME = {stage: stage for stage in STAGES} | {"play": "firmware"}
SECTION_DATA = dict(zip(PLAN.sections, rules.report_pages.input.sections))

for name, stage in STAGE_OF_NAME.items():
    # A stage's sections of the report hold the headlines that end its run.
    files = [*PLAN.files_of(stage), *map(SECTION_DATA.get, PLAN.sections_of(stage))]
    if rules.has(name) and name == stage:
        also_make(workflow, getattr(rules, name).rule, files)
    elif not rules.has(name) and is_ours_to_name(workflow, name):

        rule:
            name:
                name
            input:
                files if stage in STAGES_ON else refuse_stage_that_is_off(name, stage),


if is_ours_to_name(workflow, "report"):

    rule report:
        input:
            rules.report_pages.output,
