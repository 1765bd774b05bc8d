"""The sample's report, which has every stage's section, in a browser."""

from urllib.parse import unquote

import pytest

from wordkiln.stages import STAGES

pytestmark = pytest.mark.slow


def test_it_has_every_kind_of_picture(built_sample, report):
    drawn = {path.stem.partition("-")[2] for path in built_sample.results.glob("report/*/*/*/*")}
    assert drawn == {kind for stage in STAGES.values() for kind in stage.captions}
    assert report.evaluate("[...document.images].every(image => image.naturalWidth > 0)")


def test_every_link_leads_somewhere(built_sample, report):
    links = "all => all.map(link => link.getAttribute('href'))"
    for link in report.eval_on_selector_all("a:not([download])", links):
        if link.startswith("#"):
            assert report.locator(link).count() == 1
        else:
            assert (built_sample.results / unquote(link)).is_file()
