"""A printed bracket is never cut by the end of a sheet."""

from pinochle_score.night.model.changes import started
from pinochle_score.night.model.night_replay import replay
from pinochle_score.night.views.night_pages import event_html
from tests.support.browser import needs_a_browser
from tests.support.nights import night, played_out

pytestmark = needs_a_browser
SHEET = {"width": 700, "height": 950}  # what both A4 and Letter have within their margins


def test_each_part_of_a_bracket_of_64_long_names_fits_a_sheet(browser, tmp_path):
    pairs = [(f"Bartholomew Richardson {n}", f"Wilhelmina Vanderbilt {n}") for n in range(64)]
    event = played_out(started(night(4, pairs=True, move="knockout").terms, pairs))
    (page := tmp_path / "playoff.html").write_text(event_html(replay(event)), "utf-8")
    with browser.new_page(viewport=SHEET) as tab:
        tab.emulate_media(media="print")
        tab.goto(page.as_uri())
        boxes = [part.bounding_box() for part in tab.locator("#bracket .part").all()]
        width = tab.evaluate("document.documentElement.scrollWidth")
    assert [box["height"] <= SHEET["height"] for box in boxes] == [True] * 5
    assert width <= SHEET["width"]
