from xml.etree import ElementTree

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from wordkiln.core.svg import document, element, text

MARKUP = """</text><b id="x">R&D's]]> &amp; <!--"""


def picture_of(words):
    return document(200, 40, text(words, y=20), aria_label=words)


def xml_can_hold(character):
    """The production `Char` of XML 1.0."""
    code = ord(character)
    return code in (9, 10, 13) or 0x20 <= code <= 0xD7FF or 0xE000 <= code <= 0xFFFD or code >> 16


@settings(derandomize=True, deadline=None, database=None)
@given(st.text(st.characters(exclude_categories=(), exclude_characters="\r"), min_size=1))
@example(MARKUP)
@example("\ud800\udfff\ufffe\uffff\U0001f600" + "".join(map(chr, {*range(160)} - {13})))
def test_any_words_come_back_from_the_file_as_words(words):
    root = ElementTree.fromstring(picture_of(words).encode())
    (child,) = root
    expected = "".join(each if xml_can_hold(each) else "\ufffd" for each in words)
    assert (child.text, root.get("aria-label"), len(child)) == (expected, expected, 0)


def test_attributes_are_spelt_as_svg_wants_them():
    dot = element("circle", cx=1_234_567, r=0.1 + 0.2, stroke_width=2.0)
    root = ElementTree.fromstring(document(30, 20, element("g", dot)))
    assert (root.tag, root.get("viewBox")) == ("{http://www.w3.org/2000/svg}svg", "0 0 30 20")
    assert root[0][0].attrib == {"cx": "1234567", "r": "0.3", "stroke-width": "2"}


@pytest.mark.slow
def test_words_stay_words_when_pasted_into_a_page(browser):
    page = browser.new_page()
    page.set_content(picture_of(MARKUP))
    assert page.locator("svg *").all_text_contents() == [MARKUP]
    assert page.get_attribute("svg", "aria-label") == MARKUP
    page.close()
