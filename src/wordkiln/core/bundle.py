"""Find the files that ship with wordkiln, in a checkout or an installed wheel.

Call both functions with a string literal: `fingerprint` looks for those calls, so that
a rule reruns when a file that its code reads has changed. To choose a file as the code runs,
or to read the files beside one, ask for their folder.
"""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
ROOT = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parents[1]


def bundled(path: str) -> Path:
    """A file or folder from the top of the project, such as `resources/` or `firmware/`."""
    return ROOT / path


def package_data(path: str) -> Path:
    """A file or folder inside the package, such as a template or C source."""
    return PACKAGE / path


def project_snakefile() -> str:
    """The path for a project's own Snakefile to `include`. It reads the folder's settings."""
    return str(ROOT / "Snakefile")


def workflow_snakefile() -> str:
    """The path to give a Snakemake `module` that reuses wordkiln's stages."""
    return str(ROOT / "workflow" / "Snakefile")
