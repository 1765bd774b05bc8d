"""Keep each capture's results by what they were made from, so that a batch redoes only the rest.

A capture's folder holds a receipt of its own, in the form of a job's.
"""

import json
import shutil
from collections.abc import Callable
from pathlib import Path

from wordkiln.core.digests import digest
from wordkiln.pipeline.leftovers import remove_leftovers
from wordkiln.pipeline.receipts import Receipt, changed_files, read_receipt
from wordkiln.stages.ruzzle.captures.folder import CAPTURES

RECEIPT = "receipt.json"


def reuse_or_make(
    folder: Path, recipe: Receipt, results: Path, make: Callable[[Path], None]
) -> bool:
    """Fill `folder` from `results` if they hold what `recipe` gives, and say whether they did."""
    place = CAPTURES / folder.name
    folder.mkdir(parents=True)
    kept = read_receipt(results / place / RECEIPT)
    is_current = bool(kept) and kept | recipe == kept and not changed_files(kept, results)
    if is_current:
        for name in map(Path, kept["files"]):
            shutil.copyfile(results / name, folder / name.name)
    else:
        make(folder)
    files = {str(place / file.name): digest(file) for file in folder.iterdir()}
    receipt = recipe | {"outputs": [str(place)], "files": files}
    (folder / RECEIPT).write_text(json.dumps(receipt, indent=1, sort_keys=True) + "\n")
    return is_current


def remove_all_but(keys: set[str], results: Path) -> None:
    """The results of captures that are gone, but for files that a user has edited."""
    receipts = sorted((results / CAPTURES).glob(f"*/{RECEIPT}"))
    remove_leftovers((path for path in receipts if path.parent.name not in keys), results)
