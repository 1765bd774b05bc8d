"""Join the sections into index.html and summary.md."""

import base64
import re
from collections.abc import Sequence
from typing import Any

from wordkiln.core.bundle import bundled
from wordkiln.core.pages import render_page

SectionData = dict[str, Any]


def index_page(sections: Sequence[SectionData]) -> str:
    return _render("index.html", sections=sections)


def summary_page(sections: Sequence[SectionData]) -> str:
    return _render("summary.md", sections=sections)


def _render(template: str, **values: Any) -> str:
    filters = {"svg_address": _svg_address, "markdown": _markdown}
    return render_page(bundled("web/report") / template, values, filters=filters)


def _svg_address(svg: str) -> str:
    """For an <img>, where one picture's ids and styles cannot touch another's."""
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"


def _markdown(text: str) -> str:
    return re.sub(r"[\\`*\[\]<>|&~$]|\b_|_\b", r"\\\g<0>", text)
