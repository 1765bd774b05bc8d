# Gives the AVR tools in the cache, fetched on this machine since a cluster's nodes may be offline.

from wordkiln.pipeline.tools import have_tools_changed


# Goes first, so that a missing tool is named before any long job starts.
rule avr_tools:
    output:
        found="<results>/tools.json",
    log:
        "<logs>/tools.log",
    priority: 2
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        mem_mb=200,
        runtime=10,
    params:
        outdated=lambda _, output: have_tools_changed(output.found),
        required=config["firmware"] is not None,
    script:
        "../scripts/tools/avr.py"
