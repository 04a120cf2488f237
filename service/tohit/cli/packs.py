"""`tohit pack`."""

import typer

app = typer.Typer(help="Import, check and export Rolemaster table packs.", no_args_is_help=True)
