"""Train the reader on rendered boards, score it on fonts it has not seen, and render samples."""

import json
from importlib.util import find_spec

from wordkiln.core.errors import UserError
from wordkiln.core.tools.debian import unpack
from wordkiln.pipeline.job import Job, run
from wordkiln.ruzzle.training.examples import make_examples
from wordkiln.ruzzle.training.fonts import HELD_OUT_FONTS, PACKAGES, TRAINING_FONTS, find_fonts
from wordkiln.ruzzle.training.samples import write_samples
from wordkiln.ruzzle.training.trial import trial
from wordkiln.ruzzle.vision.network import save_model

TRIAL_BOARDS = 300


def main(job: Job) -> None:
    if not find_spec("torch"):
        raise UserError("Training needs PyTorch. Install wordkiln with its `train` extra.")
    from wordkiln.ruzzle.training.fit import fit_model

    root = unpack(*PACKAGES)
    fonts = find_fonts(root, TRAINING_FONTS)
    examples = make_examples(fonts, job.params.boards, seed=0)
    model = fit_model(*examples, job.params.epochs, job.threads)
    save_model(model, job.output("weights"))
    scores = trial(model, find_fonts(root, HELD_OUT_FONTS), TRIAL_BOARDS)
    job.output("scores").write_text(json.dumps(scores, indent=2) + "\n")
    write_samples(job.output("samples"), fonts[0])


run(main)
