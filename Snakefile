# The entry point: this folder's config.yaml, and the stages in workflow/.

from wordkiln.core.errors import plain_errors
from wordkiln.pipeline.loaded import Loaded
from wordkiln.pipeline.locks import LockKeeper
from wordkiln.pipeline.settings import with_folder_config
from wordkiln.pipeline.wrong_targets import WrongTargets

with plain_errors():
    config.update(with_folder_config(config))


include: "workflow/Snakefile"


report: "workflow/report/workflow.rst"


Loaded.current = Loaded(workflow, PLAN, Path.cwd(), RESULTS, STAGE_OF_NAME, SECTION_DATA)
logger.addFilter(WrongTargets(Loaded.current))
LOCK_KEEPER = LockKeeper(workflow)
logger.addHandler(LOCK_KEEPER)
logger.addFilter(LOCK_KEEPER.explain_lock)


rule all:
    default_target: True
    input:
        rules.everything.input,
    message:
        "Everything is built."


onsuccess:
    if any(job.name == "all" for job in workflow.dag.targetjobs):
        logger.info(f"\nOpen {RESULTS}/index.html to see the results.\n")
