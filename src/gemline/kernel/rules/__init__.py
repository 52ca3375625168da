"""docs/rules.md as compiled functions, which change a game in place."""
