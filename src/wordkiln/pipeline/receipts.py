"""A receipt says what a result was made from: its code, its settings and its inputs' contents.

Receipts lie in `results/receipts/`, so they go wherever the results go. Like any result, they hold
no time and no path of this machine.
"""

import json
from pathlib import Path
from typing import Any

from wordkiln.core.digests import digest, files_in
from wordkiln.core.staging import staged

Receipt = dict[str, Any]

FOLDER = "receipts"
PARTS = {"code": str, "settings": dict, "inputs": list, "outputs": list, "files": dict}
# Params that cannot change a result's bytes. docs/internals/architecture.md explains them.
UNRECORDED = ("where", "outdated", "results")


def receipt_path(job: Any) -> Path | None:
    """None if another workflow has sent the job's output outside the results.

    Here and below, `job` is either Snakemake's job or a script's `snakemake`.
    """
    return receipt_for(Path(job.output[0]), Path(job.params.results))


def receipt_for(first: Path, results: Path) -> Path | None:
    """The receipt of the job whose first output that is."""
    if not first.is_relative_to(results):
        return None
    return results / FOLDER / first.relative_to(results).with_name(f"{first.name[:200]}.json")


def recipe_of(job: Any) -> Receipt:
    """The job's code, settings and inputs as they are now, in the form that a receipt holds."""
    settings = {name: value for name, value in job.params.items() if name not in UNRECORDED}
    recipe = {
        "code": settings.pop("code"),
        "settings": settings,
        "inputs": [[Path(file).name, digest(Path(file))] for file in job.input],
    }
    as_stored: Receipt = json.loads(json.dumps(recipe, default=str))
    return as_stored


def write_receipt(job: Any) -> None:
    if path := receipt_path(job):
        results = Path(job.params.results)
        outputs = [file for file in map(Path, job.output) if file.is_relative_to(results)]
        receipt = recipe_of(job) | {
            "outputs": [str(output.relative_to(results)) for output in outputs],
            "files": {
                str(file.relative_to(results)): digest(file)
                for output in outputs
                for file in files_in(output)
            },
        }
        text = json.dumps(receipt, indent=1, ensure_ascii=False, sort_keys=True)
        with staged(path) as draft:
            draft.write_text(f"{text}\n", encoding="utf-8", errors="backslashreplace")


def read_receipt(path: Path) -> Receipt:
    """Empty if it is missing or damaged."""
    try:
        receipt = json.loads(path.read_bytes())
        is_whole = receipt["outputs"] and all(type(receipt[key]) is PARTS[key] for key in PARTS)
    except (OSError, ValueError, TypeError, KeyError):
        return {}
    return receipt if is_whole else {}


def changed_files(receipt: Receipt, results: Path) -> list[Path]:
    """The files that are not as the job left them. One added to its folder does not count."""
    files = receipt["files"].items()
    return [results / name for name, made in files if digest(results / name) != made]


def added_files(receipt: Receipt, results: Path) -> list[Path]:
    """What someone has put into the job's folders since. Hidden folders hold only tools' files."""
    names = (
        file.relative_to(results) for out in receipt["outputs"] for file in files_in(results / out)
    )
    return [
        results / name
        for name in names
        if str(name) not in receipt["files"] and not any(part[0] == "." for part in name.parts)
    ]
