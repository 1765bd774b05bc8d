"""The reader's place and choices, across reload, Back and a link."""

import pytest

pytestmark = pytest.mark.slow

TABLE = "#words-standard"
IS_WHOLE = "box => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight"
FIELDS = "all => all.map(each => each.type === 'checkbox' ? each.checked : each.value)"


def reload(page):
    page.reload()
    page.wait_for_selector("body.ready")


def leave_and_come_back(page):
    page.goto("data:text/html,elsewhere")
    page.go_back()
    page.wait_for_selector("body.ready")


def filter_table(page):
    table = page.locator(TABLE)
    table.get_by_label("Pattern").fill("*a*")
    table.get_by_label("Letters, at most").fill("6")
    table.get_by_label("How many").fill("")
    table.get_by_label("Only words fit for children").uncheck()
    table.get_by_role("button", name="Zipf").click()


def state(page):
    fields = page.eval_on_selector_all("input[name], select[name]", FIELDS)
    return fields, page.locator(f"{TABLE} tbody, output, .picker [role=status]").all_inner_texts()


def top_of(part):
    return pytest.approx(part.bounding_box()["y"], abs=2)


@pytest.mark.parametrize("width", [375, 1200])
def test_the_place_and_the_choices_outlast_reload_and_back(built_sample, open_page, width):
    page = open_page(built_sample.results / "index.html", width=width)
    page.get_by_label("A word", exact=True).first.fill("<b>a&b=#1%")
    page.locator("output[aria-busy=false] span").first.wait_for()
    filter_table(page)
    page.get_by_role("navigation").get_by_role("link", name="Ruzzle").click()
    board = page.locator(".picker").last
    board.get_by_role("searchbox").fill("a")
    board.get_by_role("listbox").select_option(index=2)
    board.scroll_into_view_if_needed()
    before = state(page), top_of(board)
    for interruption in (reload, leave_and_come_back):
        interruption(page)
        assert (state(page), top_of(board).expected) == before
    assert page.locator("output b").count() == 0

    page.go_back()
    assert page.get_by_role("navigation").bounding_box()["y"] > -100
    assert state(page) == before[0]


def test_a_filtered_table_is_a_link(report):
    unfiltered = state(report)
    filter_table(report)
    link, filtered = report.evaluate("location.href"), state(report)
    assert filtered != unfiltered
    other = report.context.new_page()
    other.goto(link)
    other.wait_for_selector("body.ready")
    assert state(other) == filtered
    assert 40 < other.locator(TABLE).bounding_box()["y"] < 150

    other.get_by_role("link", name="Top").first.click()
    other.goto(f"{link.partition('#')[0]}{TABLE}&words-standard.order=%ZZ&words-standard.x=1&=")
    assert state(other) == unfiltered
    assert 40 < other.locator(TABLE).bounding_box()["y"] < 150


def test_the_dictionary_links_to_its_table_and_back_returns(report):
    link = report.get_by_role("link", name="Go to the table of words")
    link.scroll_into_view_if_needed()
    place = top_of(link)
    link.click()
    assert 40 < report.locator(TABLE).bounding_box()["y"] < 150
    pattern = report.locator(TABLE).get_by_label("Pattern")
    pattern.fill("a*")
    report.go_back()
    assert link.bounding_box()["y"] == place
    reload(report)
    assert pattern.input_value() == "a*"


def test_back_closes_an_enlarged_swipe_which_fits_a_phone(built_sample, open_page):
    page = open_page(built_sample.results / "index.html", width=320)
    picker, dialog = page.locator(".picker").first, page.get_by_role("dialog")
    title = picker.locator(".picture > svg").get_attribute("aria-label")
    picker.locator(".enlarge").click()
    place = top_of(picker)
    reload(page)
    assert dialog.get_by_role("heading").inner_text() == title
    for width, height in ((320, 553), (844, 390)):
        page.set_viewport_size({"width": width, "height": height})
        assert dialog.get_by_role("group").evaluate(IS_WHOLE)
    page.set_viewport_size({"width": 320, "height": 800})
    page.go_back()
    dialog.wait_for(state="hidden")
    assert picker.bounding_box()["y"] == place

    picker.locator(".enlarge").click()
    page.keyboard.press("Escape")
    page.wait_for_function("!('enlarged' in history.state)")
    page.go_back()
    assert page.url == "about:blank"


def test_a_held_key_does_not_use_up_the_changes_that_a_browser_allows(report):
    report.locator(TABLE).get_by_label("Letters, at most").fill("20")
    for _ in range(4):
        report.keyboard.down("ArrowUp")
    assert report.evaluate("location.hash").endswith("longest=21")
    report.keyboard.up("ArrowUp")
    assert report.evaluate("location.hash").endswith("longest=24")
