"""Playtests on many cores or on a Dask cluster, and their reports."""
