"""Play Gemline from a checkout. Arguments are passed on to the `gemline` command."""

import sys


def main() -> None:
    # Imported here, so that Ctrl-C is answered while they load, too.
    import os
    import signal
    import subprocess

    from environment import PYTHON, install

    install("play", "--editable", ".")
    command = [str(PYTHON), "-m", "gemline", *sys.argv[1:]]
    if os.name == "posix":
        os.execv(PYTHON, command)
    # Windows has no exec. Ctrl-C reaches the game as well, and the game decides when to stop.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
