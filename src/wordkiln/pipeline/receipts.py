"""A receipt says what a job wrote, and from which code, settings and inputs.

Receipts lie in `results/receipts/`, so they go wherever the results go. Like any result, they hold
no time and no path of this machine.
"""

import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from wordkiln.core.digests import digest, files_in
from wordkiln.core.staging import staged

Receipt = dict[str, Any]

FOLDER = "receipts"
PARTS = {"code": str, "settings": dict, "inputs": list, "outputs": list, "files": dict}
# Params that cannot change a result's bytes. docs/internals/architecture.md explains them.
UNRECORDED = ("where", "outdated", "results")


def receipt_path(first_output: Path, results: Path) -> Path | None:
    """None if another workflow has sent the job's output outside the results."""
    if not first_output.is_relative_to(results):
        return None
    name = first_output.relative_to(results)
    return results / FOLDER / name.with_name(f"{name.name[:200]}.json")


def recipe_of(params: Mapping[str, Any], inputs: Iterable[Path]) -> Receipt:
    """A job's code, settings and inputs as they are now, in the form that a receipt holds."""
    settings = {name: value for name, value in params.items() if name not in UNRECORDED}
    recipe = {
        "code": settings.pop("code"),
        "settings": settings,
        "inputs": [[file.name, digest(file)] for file in inputs],
    }
    as_stored: Receipt = json.loads(json.dumps(recipe, default=str))
    return as_stored


def write_receipt(path: Path, recipe: Receipt, drafts: Mapping[Path, Path]) -> None:
    """`drafts` has each output's draft, by the output's path from the results' folder."""
    files = {
        str(name / file.relative_to(draft)): digest(file, may_sample=False)
        for name, draft in drafts.items()
        for file in files_in(draft)
    }
    receipt = recipe | {"outputs": list(map(str, drafts)), "files": files}
    text = json.dumps(receipt, indent=1, ensure_ascii=False, sort_keys=True)
    with staged(path) as draft:
        draft.write_text(f"{text}\n", encoding="utf-8", errors="backslashreplace")


def read_receipt(path: Path, results: Path) -> Receipt:
    """Empty if it is missing or damaged, or if the file is something else."""
    try:
        receipt = json.loads(path.read_bytes()) if _lies_there(path, results) else {}
        is_whole = receipt["outputs"] and all(type(receipt[key]) is PARTS[key] for key in PARTS)
        names = list(map(Path, [*receipt["outputs"], *receipt["files"]]))
    except (OSError, ValueError, TypeError, KeyError):
        return {}
    leads_outside = any(name.is_absolute() or ".." in name.parts for name in names)
    return receipt if is_whole and not leads_outside else {}


def all_receipts(results: Path) -> dict[Path, Receipt]:
    found: dict[Path, Receipt] = {}
    for parent, folders, names in os.walk(results / FOLDER):
        folders[:] = [name for name in folders if not name.startswith(".")]  # no drafts
        found |= {Path(parent, name): read_receipt(Path(parent, name), results) for name in names}
    return {path: receipt for path, receipt in sorted(found.items()) if receipt}


def changed_files(receipt: Receipt, results: Path) -> list[Path]:
    """The files that are not as the job left them. One added to its folder does not count."""
    files = receipt["files"].items()
    return [results / name for name, made in files if not is_as_written(results, name, made)]


def is_as_written(results: Path, name: str, made: str) -> bool:
    """The receipts of 0.2.0 hold only a sample of a huge output, so that will do too."""
    path = results / name
    return _lies_there(path, results) and made in (digest(path, may_sample=False), digest(path))


def _lies_there(file: Path, results: Path) -> bool:
    """A link is never what a job wrote, and nor is what lies behind one."""
    return is_plain_file(file) and file.resolve() == results.resolve() / file.relative_to(results)


def is_plain_file(path: Path) -> bool:
    return os.path.isfile(path) and not path.is_symlink()  # noqa: PTH113, as pathlib's can raise
