"""One module for each command, holding a function of the same name. `cli.main` finds them all."""
