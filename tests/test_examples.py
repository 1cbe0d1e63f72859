import pytest

from tests.support.program import EXAMPLES, FORMS, checkpoints


@pytest.mark.parametrize("name", ["basic", "mishaps"])
def test_as_shell_commands(cli, name):
    for lines, totals in checkpoints(name):
        cli(*lines)
        assert cli.totals == totals, lines
    assert "OK" in cli("export --output a.toml", "verify a.toml").text


@pytest.mark.parametrize("name", FORMS)
def test_at_the_table_and_as_a_record(cli, name):
    for lines, totals in checkpoints(name):
        cli.table(*lines)
        assert cli.totals == totals, lines
    record = EXAMPLES / "records" / f"{name}.toml"
    cli(["verify", str(record)])
    written = cli(["score", "--json", "--file", str(record)]).json
    assert written["winner"]
    assert (written["deals"], written["winner"]) == (cli.score["deals"], cli.score["winner"])
