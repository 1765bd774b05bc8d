"""Users' text stays text in the report."""

from dataclasses import asdict
from html.parser import HTMLParser
from xml.etree import ElementTree

from wordkiln.report.charts import chart, ranked_bars
from wordkiln.report.pages import index_page, summary_page
from wordkiln.report.section import Group, Listing, Section

MARKUP = "</script><img src=x onerror=alert(1)> $x^$ | *a* {{ 7 }} 字"


def section(text):
    group = Group([], [Listing(text, [text], [[text]], f"{text}.parquet", text)], text, text)
    return asdict(Section(text, text, text, {text: text}, [group], [text], lookup={text: text}))


def tags(page):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, [*dict(attributes)]))
    parser.feed(page)
    return found


def test_in_the_page():
    assert tags(index_page([section(MARKUP)])) == tags(index_page([section("plain")]))


def test_in_the_summary():
    assert r"| a\|b \<i\> \*c\* snake_case |" in summary_page([section("a|b <i> *c* snake_case")])


def test_in_a_chart_which_is_the_same_every_time():
    draw = chart(ranked_bars)
    svg = draw([MARKUP[-22:], "<b>"], [2, 1], "red")
    assert {MARKUP[-22:], "<b>"} <= set(ElementTree.fromstring(svg).itertext())
    assert svg == draw([MARKUP[-22:], "<b>"], [2, 1], "red")
