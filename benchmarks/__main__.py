"""`python -m benchmarks [NAME ...]`: run the benchmarks and print a Markdown table."""

import argparse
import importlib
from pathlib import Path


def _figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def main() -> None:
    sources = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    known = [path.stem for path in sources if "\ndef measure(" in path.read_text(encoding="utf-8")]
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of: {', '.join(known)}")
    names = parser.parse_args().names or known
    if unknown := set(names) - set(known):
        parser.error(f"no benchmark is named {', '.join(unknown)}")

    print("| Task | wordkiln | Baseline | Its cost | Baseline / wordkiln |\n|---|--:|---|--:|--:|")
    modules = [importlib.import_module(f"benchmarks.{name}") for name in names]
    for module in modules:
        for row in module.measure():
            print(
                f"| {row.task} | {_figure(row.ours)} {row.unit} | {row.baseline_name} "
                f"| {_figure(row.baseline)} {row.unit} | {_figure(row.baseline / row.ours)} |",
                flush=True,
            )
    for module in modules:
        if hasattr(module, "table"):  # of figures that are not costs
            print("", *module.table(), sep="\n")


main()
