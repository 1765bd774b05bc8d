"""Measure each device codec in the simulator."""

from wordkiln.codecs.store import read_encoding
from wordkiln.compression.comparison import device_row
from wordkiln.compression.settings import target_of
from wordkiln.compression.tables import DEVICE
from wordkiln.pipeline.job import Job, run


def main(job: Job) -> None:
    target = target_of(job.params.choices)
    chosen = read_encoding(job.input("chosen")).codec
    encodings = map(read_encoding, job.inputs("encodings"))
    rows = [device_row(each, target, chosen=each.codec == chosen) for each in encodings]
    DEVICE.write_rows(job.output("device"), rows)


run(main)
