"""Find or fetch avr-gcc and simavr, and record what there is."""

import json

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.core.tools.compiler import host_compiler
from wordkiln.library.targets.avr.rig import load_glue
from wordkiln.library.targets.avr.toolchain import avr_toolchain
from wordkiln.pipeline.job import Job, run


def main(job: Job) -> None:
    host_compiler()
    compiler, has_simulator = None, False
    try:
        compiler = avr_toolchain().version()
        has_simulator = bool(load_glue())
    except UserError as error:
        if job.params.required and not compiler:
            raise
        log.warning("Costs on the chip will be predicted, not measured. %s", error)
    found = {"avr_gcc": compiler, "simavr": has_simulator}
    job.output("found").write_text(json.dumps(found, indent=2) + "\n", encoding="utf-8")


run(main)
