"""The `gemline` command. On its own it serves the game."""

import pkgutil
import sys
from importlib import import_module
from typing import Annotated

import typer

from gemline.cli import commands
from gemline.cli.serving import NoBrowser, Port, start_game

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def play(
    context: typer.Context,
    port: Port = None,
    no_browser: NoBrowser = False,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on your network play, by QR code.")] = False,
) -> None:
    """Play Gemline in your browser, or work on its levels with one of the commands."""
    if context.invoked_subcommand is None:
        start_game(port, open_browser=not no_browser, lan=lan)


for module in pkgutil.iter_modules(commands.__path__):
    app.command()(getattr(import_module(f"{commands.__name__}.{module.name}"), module.name))


def run() -> None:
    """Commands report bad input by raising ValueError or OSError; here it becomes one sentence."""
    try:
        sys.exit(app(standalone_mode=False))
    except typer.Abort:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}." if error.filename else str(error))
    except ValueError as error:
        sys.exit(str(error))
    except typer.TyperException as error:
        print(error.format_message(), file=sys.stderr)
        sys.exit(2)
