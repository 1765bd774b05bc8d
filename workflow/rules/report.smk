# Takes the results of every stage that is on. Gives index.html, summary.md and the figures, and
# last of all settings.yaml, which marks the run as whole.

from wordkiln.pipeline.plan import section_code
from wordkiln.pipeline.settings import portable


rule report_section:
    input:
        results=lambda w: PLAN.sections[w.stage, w.name].files,
    output:
        data="<results>/report/{stage}/{name}/section.json",
        figures=report(
            directory("<results>/report/{stage}/{name}/figures"),
            patterns=["{number,[0-9]+}-{kind}.svg"],
            caption="../report/figure.rst",
            category=lambda w: STAGES[w.stage].title,
            subcategory="{name}",
            labels=lambda w: {
                "Number": w.number,
                "Figure": STAGES[w.stage].captions[w.kind].title,
            },
        ),
    log:
        "<logs>/report/{stage}/{name}.log",
    wildcard_constraints:
        stage="|".join(STAGES),
        name="[^/]+",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        mem_mb=lambda _, input: 300 + 30 * int(input.size_mb),
        runtime=5,
    params:
        settings=lambda w: PLAN.sections[w.stage, w.name].settings,
        captions=lambda w: {kind: list(each) for kind, each in STAGES[w.stage].captions.items()},
        section_code=lambda w: section_code(STAGES[w.stage]),
    script:
        "../scripts/report/section.py"


rule report_pages:
    input:
        sections=[
            rules.report_section.output.data.format(stage=stage, name=name)
            for stage, name in PLAN.sections
        ],
    output:
        page="<results>/index.html",
        summary="<results>/summary.md",
    log:
        "<logs>/report.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        mem_mb=lambda _, input: 200 + 10 * int(input.size_mb),
        runtime=5,
    script:
        "../scripts/report/pages.py"


rule settings:
    input:
        PLAN.files,
        rules.report_pages.output,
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
        "../scripts/report/settings.py"


rule everything:
    input:
        rules.settings.input,
        rules.settings.output,
