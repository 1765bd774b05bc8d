"""What assistive technology makes of a page that Playwright has open in Chromium."""

import pytest

from wordkiln.core.bundle import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"


def serious_faults(page):
    """Those that Deque's axe-core finds in the light theme and the dark, a line for each."""
    if not AXE.is_file():
        pytest.skip("axe-core is not installed: run npm ci")
    page.evaluate(f"() => {{ {AXE.read_text(encoding='utf-8')} }}")
    faults = []
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        faults += [
            f"{theme}: {rule['help']}: {node['html'][:200]}"
            for rule in page.evaluate("async () => (await axe.run()).violations")
            if rule["impact"] in ("serious", "critical")
            for node in rule["nodes"]
        ]
    page.emulate_media(color_scheme="light")
    return faults


def readable_text(page):
    """All the text in the tree that the browser gives a screen reader."""
    session = page.context.new_cdp_session(page)
    nodes = session.send("Accessibility.getFullAXTree")["nodes"]
    session.detach()
    return [
        node["name"]["value"]
        for node in nodes
        if not node["ignored"] and node["role"]["value"] == "StaticText"
    ]
