from functools import cache

import pytest

from wordkiln.core.errors import UserError
from wordkiln.library.targets.catalog import TARGETS


@cache
def _with_tools(name):
    TARGETS[name].rig.require_simulator()
    TARGETS[name].rig.programs.found()
    return TARGETS[name]


@pytest.fixture
def target(chip):
    """The target of a test's parameter `chip`."""
    try:
        return _with_tools(chip)
    except UserError as error:
        pytest.skip(str(error))
