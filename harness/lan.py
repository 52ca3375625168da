"""Run as a script, this is `gemline` on a pretended network, so that a test opens no port to a real one."""

from unittest.mock import patch

# Reserved for examples. A browser is told to find it on the loopback interface.
ADDRESS = "192.0.2.7"

if __name__ == "__main__":
    from gemline.cli.main import run

    with patch.multiple("gemline.hosts.lan", EVERY_INTERFACE="127.0.0.1", lan_addresses=lambda: [ADDRESS]):
        run()
