"""Give each capture its folder, join their tables, and tell the user which need attention."""

import shutil
from pathlib import Path

from wordkiln.core.progress import log
from wordkiln.pipeline.job import Job, run
from wordkiln.stages.ruzzle.captures.cache import CaptureCache
from wordkiln.stages.ruzzle.captures.gather import gather
from wordkiln.stages.ruzzle.tables import BOARDS, WORDS


def main(job: Job) -> None:
    batches = {batch.name: batch for batch in job.inputs("batches")}
    folders = {key: batches[batch] / key for key, batch in job.params.batch_of_key}
    gather(BOARDS, (each / "boards.parquet" for each in folders.values()), job.output("boards"))
    gather(WORDS, (each / "words.parquet" for each in folders.values()), job.output("words"))

    drafts = {draft.name: draft for draft in job.outputs("captures")}
    for key, folder in folders.items():
        drafts[key].mkdir()
        for name in ("boards.parquet", "words.parquet"):
            shutil.copyfile(folder / name, drafts[key] / name)
    CaptureCache(job.params.results).keep_only(folders)

    if not folders:
        log.info("Ruzzle: no captures. Put pictures, videos or boards in %s/.", job.params.where)
    for row in BOARDS.read_rows(job.output("boards")):
        sheet = row["swipes"] and Path(row["swipes"]).with_suffix(".html")
        for picture in map(Path, filter(None, [row["picture"], row["swipes"], sheet])):
            key = picture.parent.name
            shutil.copyfile(folders[key] / picture.name, drafts[key] / picture.name)
        if row["status"] != "ok":
            trouble = "shows no board" if row["status"] == "no_board" else f"is {row['status']}"
            log.warning("Ruzzle: %s %s. %s", row["capture"], trouble, row["reason"])


run(main)
