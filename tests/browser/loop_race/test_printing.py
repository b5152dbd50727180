"""Printing, to PDF."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE, button, check_accessible, check_fits
from tests.support.guests import open_party

POINTS = {"A4": (842, 595), "Letter": (792, 612)}


def printed_pages(page):
    """The size of each."""
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", page.pdf(prefer_css_page_size=True))
    return [(round(float(width)), round(float(height))) for width, height in boxes]


def sheet(page, name):
    return page.get_by_role("img", name=re.compile(name))


@pytest.mark.parametrize("game", ["Loop Race", "Quarter Mile"])
def test_a_board_prints_on_one_sheet_of_either_paper(server, devices, game):
    page = devices.open(f"{server.url}/print", PHONE)
    button(page, game).click()
    expect(sheet(page, game)).to_be_visible()
    check_accessible(page)
    check_fits(page)
    for paper, size in POINTS.items():
        button(page, paper).click()
        expect(button(page, paper)).to_have_attribute("aria-pressed", "true")
        assert printed_pages(page) == [size]


def test_eight_different_sheets_come_ready(server, devices):
    page = devices.open(f"{server.url}/print")
    ready, drawn = page.get_by_role("group", name="Ready to print").get_by_role("button"), set()
    expect(ready).to_have_count(8)
    for choice in ready.all():
        choice.click()
        expect(choice).to_have_attribute("aria-pressed", "true")
        drawn.add(page.locator("#sheet").inner_html())
    assert len(drawn) == 8


def test_the_editor_prints_its_field(server, devices):
    blocks = [{"row": 9, "lane": 5, "kind": "sweep"}, {"row": 30, "lane": 0}]
    page = devices.seated(
        open_party(server, "loop-race", rows=60, lanes=6, direction="clockwise", blocks=blocks)
    )
    button(page, "Edit the field").click()
    with page.context.expect_page() as opening:
        page.get_by_role("link", name="Print", exact=True).click()
    expect(sheet(opening.value, "60 rows, 6 lanes, 1 lap clockwise, 2 blocks")).to_be_visible()
    expect(opening.value.locator("#sheet")).to_contain_text(
        re.compile("turns round at the edge.*turns round and waits")
    )
    assert len(printed_pages(opening.value)) == 1


def test_an_address_brings_a_quarter_mile_board_or_says_what_is_wrong(server, devices):
    page = devices.open(f"{server.url}/print#board=1,2")
    expect(page.locator(".toast")).to_contain_text("board")
    page.goto(f"{server.url}/print#board={','.join(['2'] * 11)}")
    expect(page.locator(".sheet-stop")).to_have_count(22)
