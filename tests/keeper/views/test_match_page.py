import re


def test_the_page_is_whole_and_needs_nothing_else(cli):
    cli.table("new Zoë =1+1 <b> Dee", "zoë 20 h 8 6 14", "adjust zoë -3", "=1 30 s 10 4 15")
    page = cli("export --format html").out
    assert not re.search(r"<script|<link|<b>|src=|href=|url\(", page)
    assert "Zoë+&lt;b&gt;" in page
    assert "Not finished" in page
    assert "10 meld and 15 trick points make 25, short of 30" in page
    assert "A failed bid costs the declarers their meld." in page
    assert page.count("<polyline") == 2


def test_the_rules_are_headed_in_words(cli):
    cli("new Ann Bob Cy Dee --set set_costs=bid")
    page = cli("export --format html").out
    assert "basic, with house rules" in page
    assert "set_costs" not in page
