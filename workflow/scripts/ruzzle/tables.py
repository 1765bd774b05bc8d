"""Join the tables of all captures, and tell the user which need attention."""

from pathlib import Path

from wordkiln.core.progress import log
from wordkiln.pipeline.job import Job, run
from wordkiln.pipeline.leftovers import remove_leftovers
from wordkiln.pipeline.receipts import FOLDER
from wordkiln.ruzzle.captures.gather import gather
from wordkiln.ruzzle.tables import BOARDS, WORDS


def main(job: Job) -> None:
    folders = job.inputs("captures")
    gather(BOARDS, (folder / "boards.parquet" for folder in folders), job.output("boards"))
    gather(WORDS, (folder / "words.parquet" for folder in folders), job.output("words"))

    results, present = Path(job.params.results), {folder.name for folder in folders}
    receipts = sorted((results / FOLDER).glob("ruzzle/captures/*.json"))
    remove_leftovers((path for path in receipts if path.stem not in present), results)

    if not folders:
        log.info("Ruzzle: no captures. Put pictures, videos or boards in %s/.", job.params.where)
    for row in BOARDS.read_rows(job.output("boards")):
        if row["status"] != "ok":
            log.warning("Ruzzle: %(capture)s is %(status)s. %(reason)s", row)


run(main)
