"""The manual says what is true."""

import re
import runpy

from wordkiln.core.bundle import ROOT

PAGES = [ROOT / "README.md", ROOT / "examples/README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FIGURE = re.compile(r"\d+(?:[,.]\d+)*")


def read(path):
    return path.read_text(encoding="utf-8")


def test_the_generated_pages_are_current():
    for path, text in runpy.run_path(str(ROOT / "docs/generate.py"))["pages"]().items():
        assert read(path) == text, "run: python docs/generate.py"


def test_links_lead_somewhere():
    for page in PAGES:
        for link, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", read(page)):
            target = page.parent / link if link else page
            assert target.exists(), f"{page.name}: {link}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", read(target).lower(), re.M)
                assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]


def test_the_readme_leads_to_every_page():
    linked = re.findall(r"\]\(([^)#]+)\)", read(ROOT / "README.md"))
    assert set(PAGES[1:]) <= {ROOT / link for link in linked}


def test_the_readmes_figures_are_the_summarys():
    """The headline figures are the bold ones."""
    bold = FIGURE.findall(" ".join(re.findall(r"\*\*(.*?)\*\*", read(ROOT / "README.md"))))
    assert bold
    assert set(bold) <= set(FIGURE.findall(read(ROOT / "results/summary.md")))
