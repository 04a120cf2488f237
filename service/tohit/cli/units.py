"""`tohit unit`."""

import typer

app = typer.Typer(help="Import BattleTech record sheets.", no_args_is_help=True)
