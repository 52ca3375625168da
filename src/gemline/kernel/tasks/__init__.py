"""The work that Python can ask of the compiled code. Each task is large, or else only for the tests."""
