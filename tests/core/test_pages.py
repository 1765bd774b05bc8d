"""A page is one file, and its modules run as they were written."""

import pytest
from jinja2 import UndefinedError

from wordkiln.core.pages import render_page

AWKWARD = "</script><!-- 100% #1 ?a=%41 & 'é' \\ \t字 "


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "toy").mkdir()
    return tmp_path / "toy"


@pytest.mark.parametrize(("name", "expected"), [("a.html", "&lt;b&gt;"), ("a.md", "<b>")])
def test_values_are_escaped_in_html_only(folder, name, expected):
    (folder / name).write_text("{{ text }}")
    assert render_page(folder / name, {"text": "<b>"}) == expected


def test_a_missing_value_is_an_error(folder):
    (folder / "a.html").write_text("{{ text }}")
    with pytest.raises(UndefinedError):
        render_page(folder / "a.html", {})


@pytest.mark.slow
def test_modules_import_each_other_with_no_file_beside_the_page(folder, browser, tmp_path):
    (folder / "a.html").write_text('<!doctype html><p></p>{{ run_module("main.js") }}')
    (folder / "in").mkdir()
    (folder / "in/text.js").write_text(f"// ?\nexport const text = String.raw`{AWKWARD}`;", "utf-8")
    (folder / "main.js").write_text(
        'import { text } from "#toy/in/text.js";\nimport end from "package";\n'
        'document.querySelector("p").textContent = text + end;\n'
    )
    html = render_page(folder / "a.html", {}, packages={"package": "export default 7;"})
    (tmp_path / "page.html").write_text(html, encoding="utf-8")
    with browser.new_page() as page:
        page.goto((tmp_path / "page.html").as_uri())
        assert page.text_content("p") == f"{AWKWARD}7"
