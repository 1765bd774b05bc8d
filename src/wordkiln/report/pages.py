"""Join the sections into index.html and summary.md."""

import base64
import re
from collections.abc import Sequence
from typing import Any

from wordkiln.core.bundle import bundled
from wordkiln.core.pages import render_page

SectionData = dict[str, Any]

FOLDER = bundled("web/report")


class Glossary:
    """The terms that the page has explained so far."""

    def __init__(self) -> None:
        self._anchors: dict[tuple[str, str], str] = {}

    def knows(self, term: str, meaning: str) -> bool:
        return (term, meaning) in self._anchors

    def anchor(self, term: str, meaning: str) -> str:
        """Where the term is explained. If it is new, that is here."""
        return self._anchors.setdefault((term, meaning), f"term-{len(self._anchors) + 1}")


def index_page(sections: Sequence[SectionData]) -> str:
    groups = (group for section in sections for group in section["groups"])
    widgets = sorted({widget["name"] for group in groups for widget in group["widgets"]})
    scripted = [name for name in widgets if (FOLDER / f"{name}.js").is_file()]
    return _render(
        "index.html",
        sections=sections,
        widgets=widgets,
        scripted=scripted,
        glossary=Glossary(),
        lookup={key: data for section in sections for key, data in section["lookup"].items()},
    )


def summary_page(sections: Sequence[SectionData]) -> str:
    return _render("summary.md", sections=sections)


def _render(template: str, **values: Any) -> str:
    filters = {"svg_address": _svg_address, "markdown": _markdown, "with_units": _with_units}
    return render_page(FOLDER / template, values, filters=filters)


def _svg_address(svg: str) -> str:
    """For an <img>, where one picture's ids and styles cannot touch another's."""
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"


def _with_units(text: str) -> str:
    """A line never ends between a number and its unit."""
    return re.sub(r"(?<=\d) (?=(B|ms|MHz)\b)", "\N{NO-BREAK SPACE}", text)


def _markdown(text: str) -> str:
    return re.sub(r"[\\`*\[\]<>|&~$]|\b_|_\b", r"\\\g<0>", text)
