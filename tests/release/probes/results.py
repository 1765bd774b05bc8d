"""The result paths that the manual shows, with each table's columns and each file's keys."""

import json

import pyarrow.parquet as pq

from tests.release.small_project import set_up_small_project

ON_DEMAND = ("play.html", "ruzzle/agreement.parquet")
# The manual never mentions these.
UNDOCUMENTED = ("codecs/", "tools.json")
# The manual names these, but does not say what is inside. The first that matches a path counts.
NAMED_ONLY = (
    "firmware/check.json",
    "firmware/project/platformio.ini",
    "firmware/project/",
    "receipts/",
    "report/scowl.json",
    "report/",
    "ruzzle/batches/",
    "ruzzle/captures/",
    "scowl/source.json",
)


def sample_results(built_sample):
    for path in filter(lambda path: path.is_file(), built_sample.results.rglob("[!.]*")):
        name = path.relative_to(built_sample.results).as_posix()
        if name.startswith(NAMED_ONLY):
            yield next(filter(name.startswith, NAMED_ONLY))
        elif not name.startswith(UNDOCUMENTED):
            yield from file_facts(path, name)


def results_on_demand(project):
    """Those that the sample project does not ask for."""
    set_up_small_project(project)
    project.configure(
        dictionaries=project.settings["dictionaries"] | {"standard": {"scowl": {"size": 10}}},
        ruzzle={"reference_words": "words.txt"},
    )
    project.run(*(f"results/{name}" for name in ON_DEMAND))
    for name in ON_DEMAND:
        yield from file_facts(project.results / name, name)


def file_facts(path, name):
    if path.stat().st_size:
        yield name
    if path.suffix == ".parquet":
        for column in pq.read_schema(path):
            yield f"{name}: {column.name} is {column.type}"
            # A reader of a column that may be null loses nothing if it no longer is.
            if not column.nullable:
                yield f"{name}: {column.name} is never null"
    elif path.suffix == ".json":
        yield from (f"{name}: has {key}" for key in json.loads(path.read_bytes()))
