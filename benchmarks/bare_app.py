"""The baseline for start-up: the least that a typer app with one rich table can be."""

import typer
from rich.console import Console
from rich.table import Table

app = typer.Typer()


@app.command()
def main() -> None:
    table = Table("Side", "Total")
    table.add_row("Ann+Cy", "36")
    Console().print(table)


app()
