"""Give each capture its folder, join their tables, and tell the user which need attention."""

import shutil
from pathlib import Path

from wordkiln.core.progress import log
from wordkiln.core.staging import staged
from wordkiln.pipeline.job import Job, run
from wordkiln.stages.ruzzle.captures.folder import CAPTURES
from wordkiln.stages.ruzzle.captures.gather import gather
from wordkiln.stages.ruzzle.kept import remove_all_but
from wordkiln.stages.ruzzle.tables import BOARDS, WORDS


def main(job: Job) -> None:
    by_key = {folder.name: folder for batch in job.inputs("batches") for folder in batch.iterdir()}
    folders = [by_key[key] for key in job.params.keys_in_order]
    gather(BOARDS, (folder / "boards.parquet" for folder in folders), job.output("boards"))
    gather(WORDS, (folder / "words.parquet" for folder in folders), job.output("words"))

    results = Path(job.params.results)
    for folder in folders:
        with staged(results / CAPTURES / folder.name) as draft:
            shutil.copytree(folder, draft, copy_function=shutil.copyfile)
    remove_all_but({folder.name for folder in folders}, results)

    if not folders:
        log.info("Ruzzle: no captures. Put pictures, videos or boards in %s/.", job.params.where)
    for row in BOARDS.read_rows(job.output("boards")):
        if row["status"] != "ok":
            trouble = "shows no board" if row["status"] == "no_board" else f"is {row['status']}"
            log.warning("Ruzzle: %s %s. %s", row["capture"], trouble, row["reason"])


run(main)
