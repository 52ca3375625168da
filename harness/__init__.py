"""Runs the real game in a real browser, for the tests, the benchmarks and the docs' pictures."""
