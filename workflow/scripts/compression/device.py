"""Measure each device codec in the simulator."""

from wordkiln.codecs.store import read_encoding
from wordkiln.compression.comparison import device_row
from wordkiln.compression.tables import DEVICE
from wordkiln.pipeline.job import Job, run
from wordkiln.targets.catalog import DEFAULT_TARGET


def main(job: Job) -> None:
    chosen = read_encoding(job.input("chosen")).codec
    encodings = map(read_encoding, job.inputs("encodings"))
    rows = [device_row(each, DEFAULT_TARGET, chosen=each.codec == chosen) for each in encodings]
    DEVICE.write_rows(job.output("device"), rows)


run(main)
