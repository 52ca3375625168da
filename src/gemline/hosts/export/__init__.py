"""The static export: the page, with Python beside it in place of a server."""
