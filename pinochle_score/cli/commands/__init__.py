"""The typer commands, which `cli.app` lists."""
