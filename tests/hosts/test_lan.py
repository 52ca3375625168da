"""`gemline --lan`, on the loopback interface."""

import http.client
import io
import json
import re
import sys

import ifaddr
import pytest
import segno

from gemline.hosts.lan import lan_addresses
from harness import lan
from harness.server import Server

OPEN_CLASSIC = json.dumps({"ask": "game.open", "mode": "classic"})


def start(home):
    return Server(home, "--lan", program=[sys.executable, lan.__file__])


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with start(tmp_path_factory.mktemp("lan") / "home") as server:
        yield server


def token_of(server):
    return re.search(r"token=(\S+)", server.greeting)[1]


def visit(server, path, body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=20)
    usual = {"host": f"{lan.ADDRESS}:{server.port}", "content-type": "application/json"}
    connection.request("POST" if body else "GET", path, body, usual | headers)
    response = connection.getresponse()
    return response, response.read()


def test_it_prints_both_addresses_and_the_phones_as_a_qr_code(server):
    assert server.greeting.splitlines()[0] == f"Gemline is at {server.address}?token={token_of(server)}"
    invitation, code = f"http://{lan.ADDRESS}:{server.port}/?token={token_of(server)}", io.StringIO()
    segno.make_qr(invitation).terminal(code, compact=True)
    assert f"{invitation}\n{code.getvalue()}" in server.greeting


def test_each_start_has_its_own_token_and_any_terminal_gets_a_code(server, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    with start(tmp_path / "home") as other:
        assert token_of(other) != token_of(server)
        assert "\x1b[7m" in other.greeting


@pytest.mark.parametrize("path", ["/", "/main.js", "/missing", "/door", "/?token=", "/?token=%C3%A9"])
def test_without_the_token_nothing_is_served(server, path):
    for headers in ({}, {"cookie": f"gemline-{server.port}=wrong"}, {"host": f"localhost:{server.port}"}):
        for body in (None, OPEN_CLASSIC):
            response, reply = visit(server, path, body, **headers)
            assert (response.status, response.getheader("set-cookie")) == (403, None)
            assert b"Scan the QR code" in reply


def test_the_token_becomes_a_cookie_that_works_only_for_the_games_own_page(server):
    response, _ = visit(server, f"/?token={token_of(server)}")
    cookie, *attributes = response.getheader("set-cookie").split("; ")
    assert (response.status, response.getheader("location")) == (303, "/")
    assert {"HttpOnly", "SameSite=lax"} <= set(attributes)
    assert "answer" in json.loads(visit(server, "/door", OPEN_CLASSIC, cookie=cookie)[1])
    for foreign in (
        {"host": "games.example"},
        {"host": "1.2.3.4.example"},
        {"origin": "http://games.example"},
    ):
        assert visit(server, "/door", OPEN_CLASSIC, cookie=cookie, **foreign)[0].status == 403


def pretend(monkeypatch, **interfaces):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in interfaces.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def test_the_home_network_comes_before_containers_and_tunnels(monkeypatch):
    six = ("fe80::1", 0, 2)
    pretend(monkeypatch, lo="127.0.0.1", virbr0="192.168.122.1", tun0="10.8.0.2", wlan0="10.0.0.5", eth0=six)
    assert lan_addresses() == ["10.0.0.5", "192.168.122.1", "10.8.0.2"]


def test_no_network_is_named(monkeypatch):
    pretend(monkeypatch, lo="127.0.0.1", eth0="169.254.3.4")
    with pytest.raises(ValueError, match="on no network"):
        lan_addresses()
