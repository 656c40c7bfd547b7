import io

import pytest
import segno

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
    text = invited(capsys, host, ["127.0.0.1", "172.17.0.1", "192.168.1.20"])
    assert text.splitlines()[0].endswith(" http://192.168.1.20:1757/companion")
    assert code_of("http://192.168.1.20:1757/companion") in text
    assert "127.0.0.1" not in text


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "::1"])
def test_loopback_invites_nobody(capsys, host):
    assert invited(capsys, host, ["192.168.1.20"]) == ""


def test_with_no_address_it_says_what_to_do(capsys):
    assert "--host" in invited(capsys, "0.0.0.0", ["127.0.1.1"])


def test_addresses_are_read_from_the_interfaces(tmp_path, monkeypatch):
    routes = tmp_path / "routes"
    routes.write_text("|-- 10.0.0.0\n  /24 link UNICAST\n|-- 10.0.0.7\n  /32 host LOCAL\n")
    monkeypatch.setattr(network, "_ROUTES", routes)
    assert network.own_addresses() == ["10.0.0.7"]


def test_serve_prints_the_code(tmp_path, monkeypatch, capsys):
    """It binds only loopback, whatever it is asked."""
    listener = serving.listen("127.0.0.1", 0)
    monkeypatch.setattr(serving, "listen", lambda host, port: listener)
    monkeypatch.setattr(serving, "own_addresses", lambda: ["192.168.1.20"])
    monkeypatch.setattr(serving, "serve", lambda app, listener: None)
    with listener:
        serving.run_server("0.0.0.0", 0, tmp_path, False)
        assert code_of(f"http://192.168.1.20:{listener.getsockname()[1]}/companion") in capsys.readouterr().out
