"""Find what each device codec costs on its target."""

import json

from wordkiln.library.codecs.store import read_encoding
from wordkiln.pipeline.job import Job, run
from wordkiln.stages.compression.comparison import device_row
from wordkiln.stages.compression.settings import target_of
from wordkiln.stages.compression.tables import DEVICE


def main(job: Job) -> None:
    target = target_of(job.params.choices)
    chosen = json.loads(job.input("chosen").read_bytes())
    encodings = map(read_encoding, job.inputs("encodings"))
    rows = [
        chosen if each.codec == chosen["codec"] else device_row(each, target, chosen=False)
        for each in encodings
    ]
    DEVICE.write_rows(job.output("device"), rows)


run(main)
