"""Bots, and what they can tell about a level. The standard library only: the editor runs this in Pyodide."""
