"""Starting the game's server from a command."""

import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer

Port = Annotated[
    int | None, typer.Option(min=0, max=65535, help="The port; without this, 8642 or any free one.")
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Print the address without opening it.")]


def start_game(
    port: int | None, *, open_browser: bool, lan: bool = False, level_file: Path | None = None
) -> None:
    # Imported here, so that the other commands start without loading a web server.
    from gemline.app.desk import Desk
    from gemline.app.door import Door
    from gemline.app.store import Store
    from gemline.hosts.home import data_folder
    from gemline.hosts.listening import listen, serve
    from gemline.hosts.server import build_app

    with listen("127.0.0.1", port) as listener, closing(Store(data_folder())) as store:
        app = build_app(Door(Desk(store, level_file)))
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/{'#/editor' if level_file else ''}"
        # uvicorn shuts down in good order on Ctrl-C, and then raises the signal again.
        with suppress(KeyboardInterrupt):
            print(f"Gemline is at {address}\nPress Ctrl-C to stop.", flush=True)
            if open_browser:
                # A text-mode browser would block until it is closed, and the server would never start.
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            serve(app, listener)
