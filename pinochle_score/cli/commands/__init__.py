"""The typer commands, which `cli.catalogue` lists."""
