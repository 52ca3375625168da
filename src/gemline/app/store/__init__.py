"""The saves: one SQLite database in a folder, with a backup beside it."""

from gemline.app.store.database import Store

__all__ = ["Store"]
