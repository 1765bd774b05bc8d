"""Read a config file."""

import re
from pathlib import Path
from typing import Any

from wordkiln.core.text import read_text
from wordkiln.core.yaml_text import parse_yaml

MAX_BYTES = 1 << 20
LEADING_TABS = re.compile(r"^\t+", re.MULTILINE)


def read_config(path: Path) -> dict[str, Any]:
    text = LEADING_TABS.sub(lambda tabs: "    " * len(tabs[0]), read_text(path, MAX_BYTES))
    return parse_yaml(text, path)
