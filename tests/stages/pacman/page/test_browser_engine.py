"""The rules of the browser's engine. The cases are in JavaScript, beside this file."""

import re

import pytest

from tests.stages.pacman.page.headless import MAZES, arena_data, node


@pytest.mark.parametrize("cases", ["six_rules.test.js", "arcade_rules.test.js"])
def test_the_cases_pass(cases):
    assert re.search(r"pass [1-9]", node(cases, arena=arena_data(MAZES["arcade"])))
