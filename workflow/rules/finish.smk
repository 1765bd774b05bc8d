# Takes every result of a plain run. Gives settings.yaml, and leaves no result that is out of date.

from wordkiln.pipeline.freshness import Freshness
from wordkiln.pipeline.settings import portable

FRESHNESS = Freshness(workflow, config)
TARGETS = [*PLAN.files, *rules.report_pages.output]


localrules:
    settings,


rule settings:
    input:
        TARGETS,
    output:
        settings="<results>/settings.yaml",
    log:
        "<logs>/settings.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=200,
        runtime=5,
    params:
        settings=portable(config),
        outdated=lambda _, input: FRESHNESS.leftovers(),
        keep=True,
    script:
        "../scripts/finish/settings.py"


rule everything:
    input:
        TARGETS,
        rules.settings.output,


RESULTS = Path(rules.settings.output.settings).parent
FRESHNESS.watch_rules(RESULTS)
