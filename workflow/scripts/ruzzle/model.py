"""Train the reader on rendered boards, score it on fonts it has not seen, and render samples."""

import json
from importlib.util import find_spec

from wordkiln.core.errors import UserError
from wordkiln.core.tools.debian import unpack
from wordkiln.pipeline.job import Job, run
from wordkiln.stages.ruzzle.training.fonts import (
    HELD_OUT_FONTS,
    PACKAGES,
    TRAINING_FONTS,
    find_fonts,
)
from wordkiln.stages.ruzzle.training.scenes import write_samples
from wordkiln.stages.ruzzle.training.trial import trial
from wordkiln.stages.ruzzle.vision.classes import Look
from wordkiln.stages.ruzzle.vision.network import save_model

TRIAL_BOARDS = 100


def main(job: Job) -> None:
    if not find_spec("torch"):
        raise UserError("Training needs PyTorch. Install wordkiln with its `train` extra.")
    from wordkiln.stages.ruzzle.training.fit import train

    root = unpack(*PACKAGES)
    fonts = find_fonts(root, TRAINING_FONTS)
    model = train(fonts, job.params.boards, job.params.trays, job.params.epochs)
    save_model(model, job.output("weights"))
    held_out = find_fonts(root, HELD_OUT_FONTS)
    games = [look for look in Look if look is not Look.OTHER]
    scores = {look: trial(model, held_out, TRIAL_BOARDS, look) for look in games}
    job.output("scores").write_text(json.dumps(scores, indent=2) + "\n")
    write_samples(job.output("samples"), fonts.bold[0])


run(main)
