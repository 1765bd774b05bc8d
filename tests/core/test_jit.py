"""Compiled code is kept in wordkiln's cache, and never outlives a change to what it imports."""

import os
import shutil
import sys

import pytest

from tests.system.sample import shell
from wordkiln.core.bundle import PACKAGE

KERNEL = """from wordkiln.constant import NUMBER
from wordkiln.core.jit import kernel

@kernel
def number():
    return NUMBER
"""
CALL = (
    "import numba; from wordkiln.compiled import number\n"
    "print(number(), sum(number.stats.cache_hits.values()), repr(numba.config.CACHE_DIR))"
)


@pytest.fixture
def package(tmp_path):
    package = tmp_path / "src/wordkiln"
    shutil.copytree(PACKAGE / "core", package / "core")
    (package / "__init__.py").touch()
    (package / "compiled.py").write_text(KERNEL)
    (package / "constant.py").write_text("NUMBER = 1\n")
    return package


def call(package, cache):
    """The kernel's answer, how often it was found in the cache, and numba's own setting."""
    variables = {"PYTHONPATH": str(package.parent), "WORDKILN_CACHE": str(cache)}
    environment = os.environ | variables | {"NUMBA_CACHE_DIR": ""}
    return shell(sys.executable, "-B", "-c", CALL, env=environment).split()


@pytest.mark.slow
def test_a_constant_from_another_file_is_followed(package, tmp_path):
    cache = tmp_path / "cache"
    assert call(package, cache) == ["1", "0", "''"]
    assert call(package, cache) == ["1", "1", "''"]
    (package / "constant.py").write_text("NUMBER = 2\n")
    assert call(package, cache) == ["2", "0", "''"]
    assert list(cache.rglob("*.nbi"))
    assert not list(package.rglob("*.nbi"))


def test_with_nowhere_to_write_it_compiles_each_time(package, tmp_path):
    (tmp_path / "file").touch()  # not even root can make a folder inside a file
    assert call(package, tmp_path / "file/cache") == ["1", "0", "''"]
    assert not list(package.rglob("*.nbi"))
