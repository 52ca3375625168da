"""The rules. Nothing here reads a file, a clock or global chance."""
