"""Find what each device codec costs on its target."""

from wordkiln.library.codecs.store import read_encoding
from wordkiln.pipeline.job import Job, run
from wordkiln.stages.compression.comparison import device_row
from wordkiln.stages.compression.settings import target_of
from wordkiln.stages.compression.tables import DEVICE


def main(job: Job) -> None:
    target = target_of(job.params.choices)
    chosen = read_encoding(job.input("chosen")).codec
    encodings = map(read_encoding, job.inputs("encodings"))
    rows = [device_row(each, target, chosen=each.codec == chosen) for each in encodings]
    DEVICE.write_rows(job.output("device"), rows)


run(main)
