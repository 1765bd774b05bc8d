"""Measure each device codec in the simulator."""

from wordkiln.codecs.store import read_encoding
from wordkiln.compression.comparison import device_row
from wordkiln.compression.tables import DEVICE
from wordkiln.pipeline.job import Job, run


def main(job: Job) -> None:
    chosen = read_encoding(job.input("chosen")).codec
    encodings = map(read_encoding, job.inputs("encodings"))
    rows = [device_row(encoding, chosen=encoding.codec == chosen) for encoding in encodings]
    DEVICE.write_rows(job.output("device"), rows)


run(main)
