# Takes the results of every stage that is on. Gives index.html, summary.md and the figures.

from wordkiln.pipeline.report import report_sections, section_settings
from wordkiln.report.captions import CAPTIONS, CATEGORIES

SECTIONS = report_sections(TARGETS, RESULTS)


localrules:
    report_section,
    report_pages,


rule report_section:
    input:
        lambda w: SECTIONS[w.stage, w.name],
    output:
        data="<results>/report/{stage}/{name}/section.json",
        figures=report(
            directory("<results>/report/{stage}/{name}/figures"),
            patterns=["{number}-{kind}.svg"],
            caption="../report/figure.rst",
            category=lambda w: CATEGORIES[w.stage],
            subcategory="{name}",
            labels=lambda w: {"Number": w.number, "Figure": CAPTIONS[w.kind][0]},
        ),
    log:
        "<logs>/report/{stage}/{name}.log",
    wildcard_constraints:
        stage="|".join(CATEGORIES),
        name="[^/]+",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=lambda _, input: 300 + 30 * int(input.size_mb),
        runtime=5,
    params:
        root=subpath(output.data, ancestor=4),
        settings=lambda w: section_settings(config, w.stage),
        captions=CAPTIONS,
        code=fingerprint("report/section"),
    script:
        "../scripts/report/section.py"


rule report_pages:
    input:
        sections=[
            rules.report_section.output.data.format(stage=stage, name=name)
            for stage, name in SECTIONS
        ],
    output:
        page="<results>/index.html",
        summary="<results>/summary.md",
    log:
        "<logs>/report.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=lambda _, input: 200 + 10 * int(input.size_mb),
        runtime=5,
    params:
        code=fingerprint("report/pages"),
    script:
        "../scripts/report/pages.py"


TARGETS += rules.report_pages.output
