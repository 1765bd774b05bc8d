# The entry point: this folder's config.yaml, and the stages in workflow/.

from wordkiln.core.errors import plain_errors
from wordkiln.pipeline.locks import keeping_lock
from wordkiln.pipeline.settings import with_folder_config
from wordkiln.pipeline.wrong_targets import WrongTargets

with plain_errors():
    config.update(with_folder_config(config))


include: "workflow/Snakefile"


report: "workflow/report/workflow.rst"


# Another workflow that loads ours as a module has targets and a lock of its own.
WORKFLOW.around_planning(WrongTargets(RUN).explained)
WORKFLOW.around_run(lambda: keeping_lock(WORKFLOW))
WORKFLOW.attach_to_start(run=RUN)


rule all:
    default_target: True
    input:
        rules.everything.input,
    message:
        f"Everything is built. Open {RUN.results / 'index.html'} to see the results."
