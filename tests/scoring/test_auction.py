import pytest


def test_calls_go_clockwise_and_skip_those_who_passed(match):
    turns = []
    for call in ("bid 15", "pass", "bid 18", "pass", "bid 25", "pass"):
        turns.append(match.score["turn"])
        match(call)
    assert turns == ["Ann", "Bob", "Cy", "Dee", "Ann", "Cy"]
    score = match.score
    assert (score["phase"], score["turn"], score["open_deal"]["bid"]) == ("trump", "Ann", 25)


def test_illegal_calls(match):
    match.refused("bid 14", "bid-under-minimum")
    match.refused("bid -20", "bid-under-minimum")
    match.refused("bid Bob 20", "out-of-turn")
    match.refused("bid twenty", "not-a-number", 2)
    match("bid 16", "bid 17", "pass")
    match.refused("bid 17", "bid-too-low")
    assert "It is Dee's call: `bid 18` or `pass`" in match.refused("bid Cy 20", "already-passed")
    match.refused("trump h", "no-contract")
    match("pass", "pass")
    match.refused("bid 30", "auction-over")
    match.refused("meld Bob 4", "no-trump")


def test_the_dealer_is_stuck(match):
    match("pass", "pass", "pass")
    assert (match.score["open_deal"]["declarer"], match.score["open_deal"]["bid"]) == ("Dee", 15)
    stored = match.path.read_bytes()
    match("bid 15", "bid Dee 15")
    assert match.path.read_bytes() == stored
    for call in ("pass", "bid 16", "bid Ann 15"):
        match.refused(call, "dealer-is-stuck")


def test_a_stuck_bid_may_be_under_the_minimum(match):
    match("amend --set min_bid=20")
    match.refused("contract Ann 15 h", "bid-under-minimum")
    match("contract Dee 15 h", "redeal", "pass", "pass", "pass")
    assert match.score["open_deal"]["bid"] == 15


def test_with_no_stuck_bid_the_deal_moves_on(match):
    match("amend --set stuck_bid=0", "pass", "pass", "pass")
    assert match.score["turn"] == "Dee"
    assert "all passed" in match("pass").out
    assert (match.score["deals"], match.score["dealer"]) == ([], "Ann")
    match("undo", "bid 15")
    assert match.score["open_deal"]["declarer"] == "Dee"


@pytest.mark.parametrize(
    ("preset", "allowed", "refused"),
    [("racehorse", [250, 260, 300], [255, 301]), ("double-deck", [51, 60, 65, 100], [61, 64, 99])],
)
def test_bids_go_up_in_steps(cli, preset, allowed, refused):
    cli(f"new Ann Bob Cy Dee --rules {preset}")
    for bid in refused:
        cli.refused(f"bid {bid}", "bid-off-step")
        cli.refused(f"contract Ann {bid} h", "bid-off-step")
    cli(*(f"bid {bid}" for bid in allowed))
    assert cli.score["open_deal"]["calls"] == allowed


def test_a_likely_slip_warns_and_stands(match):
    assert "Warning" not in match("bid 40").text
    assert "Warning" in match("bid 210").text
    assert match.score["open_deal"]["bid"] == 210


def test_a_contract_replaces_the_calls(match):
    assert "replaces the calls" in match("bid 20", "contract Bob 24 s").text
    assert "replaces Bob 24♠" in match("contract Cy 22 d").text
    assert match.score["open_deal"]["calls"] == []
