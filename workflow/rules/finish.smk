# Takes every result of a plain run. Gives settings.yaml, which marks the run as whole.

from wordkiln.pipeline.settings import portable

TARGETS = [*PLAN.files, *rules.report_pages.output]


rule settings:
    input:
        TARGETS,
    output:
        settings="<results>/settings.yaml",
    log:
        "<logs>/settings.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        mem_mb=200,
        runtime=5,
    params:
        settings=portable(config),
    script:
        "../scripts/finish/settings.py"


rule everything:
    input:
        TARGETS,
        rules.settings.output,
