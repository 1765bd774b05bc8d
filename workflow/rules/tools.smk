# Gives the AVR tools in the cache, fetched on this machine since a cluster's nodes may be offline.

from wordkiln.library.targets.catalog import CHIPS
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
        runtime=20,
    params:
        target="avr",
        outdated=lambda _, output: have_tools_changed(CHIPS["avr"].rig, output.found),
        required=config["firmware"] is not None,
    script:
        "../scripts/tools/fetch.py"
