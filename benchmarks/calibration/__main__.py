"""`python -m benchmarks.calibration CHIP FOLDER...`: rewrite a chip's prices, or check them."""

import argparse
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from benchmarks.calibration.check import shares_of_bounds
from benchmarks.calibration.chips import PRICED, prices_for, shipped
from benchmarks.calibration.counting import Price, count, tabled
from benchmarks.calibration.fitting import Observation
from benchmarks.calibration.samples import KINDS, Sample, lopsided_samples, samples
from benchmarks.calibration.trial import full_cost, running_cost
from wordkiln.library.targets.bench.rig import Rig
from wordkiln.library.targets.catalog import CHIPS
from wordkiln.library.targets.price_list import FOLDER

SIZED_ROUNDS = 12
"""Flash takes six builds to measure, and varies little, so later rounds leave it out."""


def main() -> None:
    options = _parser().parse_args()
    if options.check == 0:
        sys.exit("The prices are fitted to the lists of the seed 0. Check them with another.")
    if not options.check and options.chip not in PRICED:
        sys.exit(f"{options.chip} has the prices of avr, so it can only be checked.")
    target = CHIPS[options.chip]
    programs = target.rig.programs
    compilers = [programs(folder.absolute()) for folder in options.compilers] or [programs.found()]
    for compiler in compilers:
        if not (compiler.programs / (programs.prefix + programs.compiler)).is_file():
            sys.exit(f"{compiler.programs} has no {target.tools[0]}.")
    rigs = list(map(target.rig.using, compilers))
    if options.check:
        shares = shares_of_bounds(target, rigs, options.check, options.rounds)
        share, figure, sample, version = max(shares)
        print(f"At most {share:.1%} of a bound: {figure} in {sample}, by {_short(version)}")
        sys.exit(share > 1)
    observations = list(_observations(rigs, options.rounds, options.in_turn))
    prices = prices_for(options.chip, observations, rescale=options.rescale)
    text = price_file(prices, observations, rigs)
    (FOLDER / f"{options.chip}.toml").write_text(text, "utf-8")


def _observations(rigs: Sequence[Rig], rounds: int, in_turn: bool) -> Iterator[Observation]:
    start = shipped("avr")

    def tried(sample: Sample, rigs: Sequence[Rig], sizing: Rig | None) -> Iterator[Observation]:
        print(sample.name, file=sys.stderr)
        if library := count(sample, start):
            for rig in rigs:
                if cost := (full_cost if rig is sizing else running_cost)(library.encoding, rig):
                    yield Observation(library, cost)

    for at, sample in enumerate(samples(0, rounds)):
        number, kind = divmod(at, len(KINDS))
        # A sample's limit goes by its round, in fours, and each compiler should meet every limit.
        due = rigs[(number + number // 4 + kind) % len(rigs)]
        yield from tried(sample, [due] if in_turn else rigs, due if number < SIZED_ROUNDS else None)
    for sample in lopsided_samples():
        yield from tried(sample, rigs, None)


def price_file(
    prices: Mapping[Price, int], observations: Sequence[Observation], rigs: Sequence[Rig]
) -> str:
    lists = len({library.name for library, _ in observations})
    lines = [
        "# Written by `python -m benchmarks.calibration`. codecs/machine.py explains each price.",
        f"# From {len(observations)} builds of {lists} libraries, by:",
        *(f"#   {_short(rig.compiler().version())}" for rig in rigs),
    ]
    for part, table in tabled(prices).items():
        lines += ["", f"[{part}]", *(f"{name} = {value}" for name, value in table.items())]
    return "\n".join([*lines, ""])


def _short(version: str) -> str:
    """SDCC's names every processor that it knows."""
    return " ".join(word for word in version.split() if "/" not in word and word != ":")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.calibration")
    parser.add_argument("chip", choices=CHIPS)
    parser.add_argument(
        "compilers", nargs="*", type=Path, metavar="FOLDER", help="each holds a compiler's programs"
    )
    parser.add_argument("--rounds", type=int, default=26, help=f"of {len(KINDS)} lists each")
    parser.add_argument(
        "--in-turn", action="store_true", help="build each random list with one compiler only"
    )
    parser.add_argument(
        "--rescale", action="store_true", help="let prices fall too, for a new chip or quicker C"
    )
    parser.add_argument(
        "--check", type=int, metavar="SEED", help="write nothing, and try lists of a seed above 0"
    )
    return parser


if __name__ == "__main__":
    main()
