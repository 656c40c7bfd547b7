import io
import queue

import pytest
import segno

from powderhorn.app.storage.folder import owner_key
from powderhorn.cli import network, serving


def invited(capsys, host, found):
    network.invite_phones(host, 1757, lambda: found)
    return capsys.readouterr().out


def code_of(address):
    drawn = io.StringIO()
    segno.make_qr(address).terminal(drawn, compact=True)
    return drawn.getvalue().strip()


@pytest.mark.parametrize("host", ["0.0.0.0", "192.168.1.20"])
def test_the_likeliest_address_gets_the_code(capsys, host):
    text = invited(capsys, host, ["127.0.0.1", "192.168.1.20", "172.17.0.1"])
    assert text.splitlines()[0].endswith(" http://192.168.1.20:1757/companion")
    assert code_of("http://192.168.1.20:1757/companion") in text
    assert "127.0.0.1" not in text


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "::1"])
def test_loopback_invites_nobody(capsys, host):
    assert invited(capsys, host, ["192.168.1.20"]) == ""


def test_with_no_address_it_says_what_to_do(capsys):
    assert "--host" in invited(capsys, "0.0.0.0", ["127.0.1.1"])


@pytest.mark.parametrize(
    ("default", "order"),
    [(["10.0.0.7"], ["10.0.0.7", "192.168.56.1", "172.17.0.1"]), ([], ["192.168.56.1", "10.0.0.7", "172.17.0.1"])],
)
def test_the_default_routes_address_comes_before_a_virtual_adapters(tmp_path, monkeypatch, default, order):
    routes = tmp_path / "routes"
    local = "".join(f"|-- {host}\n  /32 host LOCAL\n" for host in ("172.17.0.1", "192.168.56.1", "10.0.0.7"))
    routes.write_text("|-- 10.0.0.0\n  /24 link UNICAST\n" + local)
    monkeypatch.setattr(network, "_ROUTES", routes)
    monkeypatch.setattr(network, "_default_routes_address", lambda: default)
    assert network.own_addresses() == order


def test_serve_prints_and_opens_the_owners_link_first_and_gives_guests_no_key(tmp_path, monkeypatch, capsys):
    """It binds only loopback, whatever it is asked."""
    listener = serving.listen("127.0.0.1", 0)
    monkeypatch.setattr(serving, "listen", lambda host, port: listener)
    monkeypatch.setattr(serving, "own_addresses", lambda: ["192.168.1.20"])
    monkeypatch.setattr(serving, "serve", lambda *_: None)
    opened = queue.Queue()
    monkeypatch.setattr(serving.webbrowser, "open", opened.put)
    with listener:
        port = listener.getsockname()[1]
        serving.run_server("0.0.0.0", 0, tmp_path, True)
    first, rest = capsys.readouterr().out.split("\n", 1)
    assert first.split()[-1] == opened.get(timeout=60) == f"http://127.0.0.1:{port}/?key={owner_key(tmp_path)}"
    assert code_of(f"http://192.168.1.20:{port}/companion") in rest
    assert owner_key(tmp_path) not in rest
