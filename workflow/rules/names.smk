# Gives each stage a rule of its name, so that it can be asked for alone.

from wordkiln.pipeline.targets import also_make, is_ours_to_name, refuse_stage_that_is_off

# The names that can be asked for, each with the stage that must be on.
STAGE_OF_NAME = {stage: stage for stage in STAGES} | {"play": "firmware"}

for name, stage in STAGE_OF_NAME.items():
    files = PLAN.files_of(stage, rules.report_section.output.data)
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
