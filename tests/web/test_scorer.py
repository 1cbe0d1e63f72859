"""These tests keep score over HTTP, by JSON lines and plain forms, and check who may do what."""

import html
import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest

from pinochle_score.features import COMMANDS, FEATURES
from pinochle_score.keeper.open_table import open_table
from pinochle_score.keeper.session import Session
from pinochle_score.store.match_file import MatchFile
from pinochle_score.web import phone_permissions, watcher_routes
from tests.support.sharing import fetch, keeping_score

FORM = {"Content-Type": "application/x-www-form-urlencoded"}


@pytest.fixture
def url(match):
    with keeping_score() as (url, _):
        yield url


def post(url, line, **more):
    status, _, text = fetch(url + "lines", "POST", json.dumps({"line": line, **more}))
    return status, json.loads(text)


def version(url):
    return json.loads(fetch(url + "score.json").text)["version"]


class Phone:
    """This stands for a browser with no scripts, which uses only the text box."""

    def __init__(self, url):
        self.url, first = url, fetch(url)
        self.cookie, self.page = first.headers["Set-Cookie"].partition(";")[0], first.text

    def look(self):
        self.page = fetch(self.url, Cookie=self.cookie).text
        return self

    def body(self, line):
        box = self.page.partition('class="say"')[2].partition("</form>")[0]
        fields = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', box)
        return urlencode([*((n, html.unescape(value)) for n, value in fields), ("line", line)])

    def say(self, line):
        self.page = fetch(self.url, "POST", self.body(line), Cookie=self.cookie, **FORM).text
        return self.text

    @property
    def text(self):
        main = self.page.partition("<main>")[2].partition("</main>")[0]
        return " ".join(html.unescape(re.sub("<[^>]*>", "", main)).split())


def test_a_line_is_answered_as_a_pipe_answers_it(url, match, tmp_path):
    copy = tmp_path / "copy.toml"
    copy.write_bytes(match.path.read_bytes())
    for line in (
        "bid 20",
        "p p p h",
        "meld ann 16",
        "8 14",
        "meld ann 6 --deal=1",
        "undo",
        "score",
    ):
        status, reply = post(url, line)
        assert (status, reply.pop("version")) == (200, version(url))
        assert reply == match.run(f"table --json --file {copy}", line).json


def test_a_refusal_is_422_and_a_doubt_is_never_asked(url):
    status, reply = post(url, "bid 3")
    assert (status, reply["error"]["rule"]) == (422, "bid-under-minimum")
    assert post(url, "ann 20 h 8 6 25")[1]["error"]["rule"] == "trick-or-none"


def test_a_stale_version_is_409_and_says_what_changed(url, match):
    post(url, "bid 20")
    seen = version(url)
    match("undo", "bid 25")
    status, reply = post(url, "pass", version=seen)
    assert (status, reply["version"]) == (409, version(url))
    assert "Taken back: `bid Ann 20`. Entered: `bid Ann 25`." in reply["error"]["reason"]
    assert match.score["open_deal"]["calls"] == [25]


def test_an_entry_that_comes_just_before_the_lock_still_makes_it_stale(url, match, monkeypatch):
    changing, others = MatchFile._changing, ["bid 25"]

    def overtaken(file):
        if others:
            match(others.pop())
        return changing(file)

    seen = version(url)
    monkeypatch.setattr(MatchFile, "_changing", overtaken)
    status, reply = post(url, "pass", version=seen)
    assert (status, match.score["open_deal"]["calls"]) == (409, [25])
    assert "bid Ann 25" in reply["error"]["reason"]


def test_of_many_at_once_a_key_or_a_version_counts_once_and_the_rest_all_count(url, match):
    with ThreadPoolExecutor(8) as pool:
        same = list(pool.map(lambda _: post(url, "adjust ann 1", key="k"), range(8)))
        seen = version(url)
        raced = list(pool.map(lambda _: post(url, "adjust ann 10", version=seen)[0], range(8)))
        list(pool.map(lambda n: post(url, "adjust bob 1", key=str(n)), range(8)))
    assert same == [post(url, "undo", key="k")] * 8
    assert (sorted(raced), match.totals) == ([200] + [409] * 7, [11, 8])


@pytest.mark.parametrize(
    "body", ["", "[]", "{}", '{"line": 3}', "[" * 9000, b"\xff", '{"line": "20\\np"}']
)
def test_a_body_that_is_no_line_is_400(url, body):
    status, _, text = fetch(url + "lines", "POST", body)
    assert (status, json.loads(text)["error"]["rule"]) == (400, "not-a-line")


def test_lines_that_enter_nothing_are_answered(url):
    statuses = {line: post(url, line)[0] for line in ("", "# a note", "quit", "help", "help meld")}
    assert set(statuses.values()) == {200}


def test_malformed_lines_are_422(url):
    for line in ("x" * 2001, "bid \ud800", "bid\x00", "check", "meld --nonsense", "--json"):
        assert post(url, line)[0] == 422, line


def test_an_oversized_body_is_413(url):
    assert fetch(url + "lines", "POST", "x" * 40_000).status == 413


def test_a_phone_stays_within_its_match(url, match, tmp_path):
    for name in ("house.toml", "house", "run"):
        Path(name).write_text("target = 777")
    match("new Eve Fay Gus Hal --file other.toml")
    before = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    for line in [
        *(
            "score --file other.toml",
            "20 --file=other.toml",
            "pinochle-score bid 20 --file other.toml",
        ),
        *("export out.toml", "verify other.toml", "stats", "matches", "resume 2", "restore"),
        *("share --host 127.0.0.1", "watch", "table", "event", "event new A B C D", "event undo"),
        *("rules --save", "rules --ask", "rules --toml", "rules house.toml", "rules house"),
        *("rules run", "amend --rules house", "amend --rules=house.toml", "amend --set base=house"),
        *("new A B C D --rules house.toml", "new A B C D --set base=house.toml"),
        *("check meld QS JD --rules house.toml", "pinochle-score --version"),
    ]:
        status, reply = post(url, line)
        assert status == 422, line
        assert not re.search(f"777|Eve|{tmp_path.name}", json.dumps(reply)), line
    assert {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()} == before


def test_it_can_ask_and_start_a_match_with_a_preset(url, match):
    for line in ("rules", "rules pinochle", "rules american", "check meld QS JD --trump h"):
        assert post(url, line)[0] == 200, line
    assert post(url, "new A B C --rules cutthroat --set target=50")[0] == 200
    assert match.score["players"] == ["A", "B", "C"]


def test_the_commands_that_are_open_to_a_phone():
    assert {
        name for name, command in COMMANDS.items() if phone_permissions.is_open(command)
    } == set(
        "new bid pass trump contract meld tricks concede renege score moon partner out "
        "undo redeal amend adjust end check rules explain why settle rematch".split()
    )


def test_a_damaged_record_is_never_named(url, match):
    phone = Phone(url)
    match.path.write_text("= =")
    status, reply = post(url, "bid 20")
    assert (status, fetch(url + "score.json").status) == (422, 503)
    for text in (json.dumps(reply), phone.say("20"), phone.look().text):
        assert "TOML" in text
        assert match.path.stem not in text


def test_watchers_cannot_write_or_learn_the_scorers_token(match):
    with keeping_score() as (url, watch):
        token = urlsplit(url).path.strip("/")
        assert len(token) == 16
        assert not any(token in fetch(watch + name).text for name in ("", "score.json", "check"))
        assert [fetch(watch + name, "POST", "{}").status for name in ("lines", "")] == [404, 405]


def test_a_get_or_a_foreign_post_changes_nothing(url, match):
    before, body = match.path.read_bytes(), Phone(url).body("20")
    assert [fetch(f"{url}{name}?{body}").status for name in ("", "lines")] == [200, 405]
    assert fetch(url, "POST", body, Origin="http://127.0.0.1:1", **FORM).status == 403
    assert match.path.read_bytes() == before


def test_a_question_belongs_to_the_device_that_raised_it(url, match):
    match.table("ann 20 h 8 6")
    mine, other = Phone(url), Phone(url)
    assert "Did Bob+Dee take a trick?" in mine.say("tricks ann 25")
    assert "take a trick?" not in other.look().text
    other.say("y")
    assert match.totals == [0, 0]
    assert "take a trick?" in mine.look().text
    mine.say("y")
    assert match.totals == [33, 6]


def test_a_question_lapses_when_the_match_moves_on(url, match):
    match.table("ann 20 h 8 6")
    phone = Phone(url)
    phone.say("tricks ann 25")
    match("tricks ann 14")
    assert "another screen came first. Entered: tricks Ann+Cy 14." in phone.say("y")
    assert match.totals == [22, 17]


def test_each_reading_is_one_key_and_we_are_the_devices_own(url, match):
    match.table("ann 20 h 8 6")
    mine, other = Phone(url), Phone(url)
    assert mine.say("we took 14").count("We are Bob+Dee") == 1
    assert re.findall(r'<button name="\w+" value="(\w+)"', mine.page) == ["a", "b", "n"]
    mine.say("b")
    assert match.totals == [-8, 20]
    mine.say("undo that")
    assert "Who are “we”?" in other.look().say("we took 14")
    mine.say("we took 11")
    assert match.totals == [22, 17]


def test_no_to_a_question_is_no_mistake_to_mend(url):
    phone = Phone(url)
    assert "This match is not over." in phone.say("new game")
    assert "Nothing was changed. Who" in phone.say("no")
    assert 'name="line" value=""' in phone.page


def test_a_question_is_answered_though_the_pad_says_it_too(url, match):
    match.table("ann 20 h", "meld ann+cy 8", "meld bob+dee 6")
    assert Phone(url).say("what do they need?").count("need 12 trick points") == 2


def test_with_no_match_names_start_one_and_a_yes_starts_the_rematch(cli):
    with keeping_score() as (url, _):
        phone = Phone(url)
        assert "no match yet" in phone.say("what do they need?")
        assert "Start a match for Ann, Bob, Cy and Dee?" in phone.say("Ann, Bob, Cy and Dee")
        for line in ("y", "ann 20 h 8 6 14", "end", "y"):
            phone.say(line)
    assert (cli.score["players"], cli.totals) == (["Ann", "Bob", "Cy", "Dee"], [0, 0])


def test_a_form_sent_twice_counts_once(url, match):
    phone = Phone(url)
    body = phone.body("adjust ann 5")
    pages = [fetch(url, "POST", body, Cookie=phone.cookie, **FORM).text for _ in range(2)]
    assert match.totals == [5, 0]
    assert "Not entered" not in pages[1]


def test_a_table_with_a_file_moves_on_with_the_phone(cli, monkeypatch):
    monkeypatch.setattr(watcher_routes, "_FRESH_FOR", 0)
    session, told = Session(FEATURES, Path("friday.toml"), can_ask=True), []
    open_table(session)
    with keeping_score(session, told) as (url, watch):
        assert "No match has started yet" in fetch(watch).text
        assert post(url, "bid 20")[1]["error"]["rule"] == "no-match"
        phone = Phone(url)
        for line in ("new Ann Bob Cy Dee", "end", "rematch", "new Eve Bob Cy Dee", "eve 20 h"):
            phone.say(line)
        assert "Eve 20" in fetch(watch).text
    assert session.current.named.name == "friday-3.toml"
    assert told[-1] == "Entered: `contract Eve 20 hearts`."


def test_a_table_of_an_event_reports_its_result_and_plays_one_match(cli):
    cli("event new Ann Bob Cy Dee --deals 1")
    open_table(session := Session(FEATURES), event="1")
    with keeping_score(session) as (url, _):
        assert post(url, "ann 20 h 8 6 14")[0] == 200
        assert post(url, "new A B C D")[1]["error"]["rule"] == "one-match-here"
    assert re.search(r"\[(22, 17|17, 22)\]", cli("event --json").out)


def test_a_phone_is_offered_known_names(url, match):
    match("paper Zoë<i> 9 Yan 3")
    assert '<option value="Zoë&lt;i&gt;">' in fetch(url + "?ask=new").text


def test_a_phone_sees_who_pays_for_this_evening_only(url):
    phone = Phone(url)
    for line in ("amend --stakes game=1", "ann 20 h 8 6 14", "end"):
        phone.say(line)
    assert "Bob pays Ann 1.00." in phone.look().text.replace("\u2068", "").replace("\u2069", "")
    assert post(url, "settle")[1]["payments"][1] == {"from": "Dee", "to": "Cy", "amount": "1.00"}
    assert post(url, "settle 2020-01-01")[1]["error"]["rule"] == "not-from-a-phone"


def test_a_damaged_list_of_people_does_not_stop_a_rematch(url, match):
    match("amend --stakes game=1", "end")
    (match.path.parents[1] / "people.toml").write_text("oops")
    text = Phone(url).text
    assert ("cannot be added up" in text, "Rematch" in text) == (True, True)
    assert "people.toml" not in json.dumps(post(url, "settle"))


def test_a_pads_form_without_its_key_enters_nothing(url, match):
    assert "which key" in fetch(url, "POST", "01w=contract&02o=Ann&03o=20", **FORM).text
    assert match.score["open_deal"] is None


def test_an_answer_to_a_lost_question_never_enters_the_line_that_raised_it(url, match):
    body = urlencode({"version": version(url), "question": "?", "earlier": "20", "line": "n"})
    assert "question was withdrawn" in fetch(url, "POST", body, **FORM).text
    assert match.score["open_deal"] is None


def test_going_back_to_an_earlier_match_is_not_called_a_new_one(url, match):
    match.table("ann 20 h 8 6 14")
    earlier = match.path.stem
    match("new Eve Fay Gus Hal")
    since = version(url)
    match(f"resume {earlier}")
    assert "moved to another match: Ann+Cy 22" in fetch(f"{url}?since={since}").text


def test_the_phones_help_has_only_what_a_phone_may_do(url):
    text = Phone(url).say("help")
    assert re.findall("undo|quit|export|share", text) == ["undo"]
    assert "A phone cannot use “share”" in Phone(url).say("help share")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("explain dix", "the nine of trump"),
        ("why", "8 meld + 14 trick points = 22"),
        ("explain deal 1", "6 meld + 11 trick points = 17"),
        ("is a ten higher than a king?", "the ten is higher than the king"),
        ("can I play 9H from AH 9H KS on 10H?", "may not be played"),
    ],
)
def test_the_box_explains_and_records_nothing(url, match, line, answer):
    match.table("ann 20 h 8 6 14")
    before = match.path.read_bytes()
    assert answer in Phone(url).say(line)
    assert match.path.read_bytes() == before
