"""The rules of docs/internals/architecture.md hold, and its recipe for a stage works."""

import ast
import configparser
import pkgutil
import re
import shutil
import sys
from pathlib import Path

import pandas as pd
import pytest

from tests.system.sample import shell
from wordkiln.core.bundle import PACKAGE, ROOT
from wordkiln.pipeline.settings import settings_schema
from wordkiln.stages.catalog import STAGES

SHARED_LIBRARY = ["library", "words", "core"]
LAYERS = ["cli", "pipeline", "stages", "report", *SHARED_LIBRARY]
OUTWARD = {"stage", "settings", "checks", "remedies", "section", "command"}


def modules_of_stages(outward):
    return [
        f"stages.{package}.{module.name}"
        for package in STAGES
        for module in pkgutil.iter_modules([PACKAGE / "stages" / package])
        if (module.name in OUTWARD) == outward
    ]


LIBRARY = SHARED_LIBRARY + modules_of_stages(outward=False)


def test_dependencies_point_one_way(tmp_path):
    def lines(modules):
        return "".join(f"\nwordkiln.{module}" for module in modules)

    contracts = configparser.ConfigParser()
    contracts["importlinter"] = {"root_package": "wordkiln", "include_external_packages": "True"}
    contracts["importlinter:contract:layers"] = {
        "name": "Each package uses only those below it",
        "type": "layers",
        "containers": "wordkiln",
        "layers": "\n".join(LAYERS),
        "exhaustive": "True",
        "exhaustive_ignores": "__main__",
    }
    contracts["importlinter:contract:library"] = {
        "name": "The library knows nothing of the pipeline",
        "type": "forbidden",
        "source_modules": lines(LIBRARY),
        "forbidden_modules": "snakemake"
        + lines(["pipeline", "report", "stages.catalog", *modules_of_stages(outward=True)]),
        # The one-shot commands write sheets too, and a sheet knows no result or setting.
        "ignore_imports": "wordkiln.stages.** -> wordkiln.report.sheet.*",
    }
    contracts["importlinter:contract:stages"] = {
        "name": "No stage uses another",
        "type": "independence",
        "modules": lines(f"stages.{name}" for name in STAGES),
    }
    contracts["importlinter:contract:snakemake"] = {
        "name": "One module touches Snakemake",
        "type": "protected",
        "protected_modules": "snakemake",
        "allowed_importers": "wordkiln.pipeline.adapter",
    }
    contracts["importlinter:contract:circles"] = {
        "name": "No modules or packages import each other in a circle",
        "type": "acyclic_siblings",
        "ancestors": "wordkiln",
    }
    with (tmp_path / "contracts.ini").open("w") as file:
        contracts.write(file)
    linter = Path(sys.executable).with_name("lint-imports")
    assert "5 kept, 0 broken" in shell(linter, "--no-cache", "--config", file.name)


def test_the_rules_leave_snakemakes_workflow_to_the_adapter():
    for file in (ROOT / "Snakefile", ROOT / "workflow/Snakefile", *ROOT.glob("workflow/rules/*")):
        assert not re.search(r"(?<![/\w])workflow\.(?!cores)\w|\.rule\b", file.read_text()), file


def test_the_library_names_no_setting():
    sections = settings_schema()["properties"]
    keys = [rf"{name}\.{key}\b" for name in STAGES for key in sections[name]["properties"]]
    setting = re.compile(rf"(?<![\w.])({'|'.join(keys)}|dictionaries\.|scowl_path|config\.yaml)")
    for module in LIBRARY:
        path = PACKAGE.joinpath(*module.split("."))
        for source in path.rglob("*.py") if path.is_dir() else [path.with_suffix(".py")]:
            for node in ast.walk(ast.parse(source.read_bytes())):
                # A table's description may say which setting fills it.
                if isinstance(node, ast.Constant) and source.name != "tables.py":
                    assert not setting.search(str(node.value)), f"{source}:{node.lineno}"


def test_no_folder_is_a_heap():
    for top in ("src", "workflow", "firmware", "web", "tests"):
        for folder in (ROOT / top).glob("**/"):
            if folder.name != "__pycache__":
                assert sum(path.is_file() for path in folder.iterdir()) < 20, folder


def test_no_pattern_repeats_a_group_possessively():
    """Debian 12's Python, 3.11.2, matches `(?:x)*+` wrongly. `(?>(?:x)*)` means the same."""
    sources = (ROOT / "src").rglob("*.py")
    assert not [path for path in sources if re.search(r"\)[*+?]\+", path.read_text("utf-8"))]


def test_what_the_snakefile_imports_is_light(project):
    project.configure(**dict.fromkeys(STAGES.keys() - {"dictionaries"}, True))
    output = project.run("--dry-run", PYTHONPROFILEIMPORTTIME="1").stdout
    imported = set(re.findall(r"^import time:.*\| +([\w.]+)$", output, re.M))
    assert "wordkiln.stages.ruzzle.settings" in imported
    assert not imported & {"numba", "cv2", "matplotlib", "wordkiln.core.tables"}


@pytest.mark.slow
def test_a_stage_added_by_the_manuals_steps(project, checkout):
    manual = (ROOT / "docs/internals/architecture.md").read_text(encoding="utf-8")
    files = re.findall(r"```\w+\n# (\S+\.\w+)\n(.*?)```", manual, re.S)
    for name, text in files:
        assert "palindromes" in name
        (checkout / name).parent.mkdir(exist_ok=True)
        (checkout / name).write_text(text)
    (checkout / "src/wordkiln/stages/palindromes/__init__.py").touch()
    the_list = checkout / "src/wordkiln/stages/catalog.py"
    the_list.write_text(the_list.read_text().replace('"ruzzle"', '"ruzzle", "palindromes"'))

    project.write("w.txt", "level\nlever\nnoon\neye\n")
    project.configure(
        dictionaries={"standard": {"scowl": None, "files": "w.txt"}, "conundrum": None},
        palindromes={"min_length": 4},
    )
    added = {"PYTHONPATH": str(checkout / "src")}
    project.run(**added)
    assert list(pd.read_parquet(project.results / "palindromes/words.parquet").word) == [
        "level",
        "noon",
    ]
    assert "| Palindromes | 2 |" in (project.results / "summary.md").read_text()
    assert not project.planned("palindromes", "all", **added)
    assert "  palindromes " in project.run("--help", **added).stdout

    shutil.copytree(ROOT / "docs", checkout / "docs")
    shell("env", f"PYTHONPATH={checkout / 'src'}", sys.executable, checkout / "docs/generate.py")
    for name in ("docs/configuration.md", "docs/tables.md"):
        assert "palindromes" in (checkout / name).read_text()
    project.configure(palindromes={"min_lenght": 4})
    assert "Did you mean 'min_length'?" in project.run(check=False, **added).stdout
