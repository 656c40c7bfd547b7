"""What the server assumes of sockets, uvicorn and WebSockets."""

import errno
import os
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx2
import pytest
from fastapi.testclient import TestClient
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

import powderhorn
from powderhorn import FileError
from powderhorn.cli import listening
from powderhorn.server import live as live_routes
from powderhorn.server.app import create_app

posix = pytest.mark.skipif(os.name != "posix", reason="signals differ")
PLAYER = {"Cookie": f"powderhorn_player={'a' * 32}"}
NEW = {"scenario": "watchtower", "players": {"british": "human", "french": "human"}}
SERVER = """
import sys
{before}
from powderhorn.cli import listening, main
listening._LAST_WORDS = {last_words}
main.main()
"""


@contextmanager
def running(folder, before="", last_words=0.2):
    program = SERVER.format(before=before, last_words=last_words)
    command = [sys.executable, "-c", program, "serve", "--no-browser", "--port=0", f"--data={folder}"]
    env = {**os.environ, "PYTHONPATH": str(Path(powderhorn.__file__).parents[1]), "WEB_CONCURRENCY": "many"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=env) as server:
        try:
            address = server.stdout.readline().split()[-1].decode().partition("?")[0]
            with httpx2.Client(base_url=address, headers=PLAYER, trust_env=False, timeout=60) as client:
                yield server, client
        finally:
            server.kill()


def raw(client):
    return socket.create_connection(("127.0.0.1", client.base_url.port), timeout=60)


def websocket(client, path):
    return connect(f"ws://127.0.0.1:{client.base_url.port}{path}", additional_headers=PLAYER, proxy=None)


def live(client):
    return websocket(client, f"/api/games/{client.post('/api/games', json=NEW).json()['id']}/live")


def close_code(connection):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            connection.recv(60)
    return closed.value.rcvd and closed.value.rcvd.code


@contextmanager
def stalled(client):
    """A request whose body the server is waiting for."""
    with raw(client) as phone:
        phone.sendall(
            b"POST /api/records HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\nExpect: 100-continue\r\n\r\n"
        )
        assert b"100 Continue" in phone.recv(100)
        yield


@posix
@pytest.mark.parametrize("before", ["", "sys.modules['uvloop'] = None"], ids=["uvloop", "asyncio"])
def test_ctrl_c_stops_it_quietly_whoever_is_connected(tmp_path, before):
    with running(tmp_path, before) as (server, client), live(client) as page, stalled(client):
        server.send_signal(signal.SIGINT)
        assert close_code(page) == 1012
        assert (server.communicate(timeout=60)[1], server.returncode) == (b"", 0)
    assert [file.name for file in tmp_path.glob("games.sqlite3*")] == ["games.sqlite3"]


@posix
def test_a_second_ctrl_c_does_not_wait(tmp_path):
    with running(tmp_path, last_words=600) as (server, client), live(client) as page, stalled(client):
        server.send_signal(signal.SIGINT)
        close_code(page)
        server.send_signal(signal.SIGINT)
        assert (server.communicate(timeout=60)[1], server.returncode) == (b"", 130)


def test_what_no_page_would_send_is_refused_with_no_traceback(tmp_path):
    with running(tmp_path) as (server, client):
        with live(client) as page:
            page.send("hello")
            assert close_code(page) == 1003
        with websocket(client, "/api/games/none/live") as page:
            assert close_code(page) == 4404
        for path in ("/static/shared/socket.js", "/static", "/nowhere"):
            with pytest.raises(InvalidStatus, match="403"), websocket(client, path):
                pass
        with raw(client) as endless:
            endless.sendall(b"GET / HTTP/1.1\r\nHost: ".ljust(listening.MOST_HEAD_BYTES + 1, b"x"))
            assert endless.recv(100).startswith(b"HTTP/1.1 400")
        for _each in range(3):  # a long body is no long head, and nor are many heads on one connection
            answer = client.post("/api/records", content=b" " * 500_000, headers={"Padding": "x" * 30_000})
            assert "not a Powderhorn record" in answer.json()["error"]
        server.kill()
        assert server.communicate()[1] == b""


def test_a_page_is_told_when_its_news_cannot_be_made(tmp_path, monkeypatch):
    with TestClient(create_app(tmp_path), base_url="http://127.0.0.1") as client:
        game = client.post("/api/games", json=NEW).json()["id"]
        monkeypatch.setattr(live_routes, "as_json", None)
        with client.websocket_connect(f"ws://127.0.0.1/api/games/{game}/live") as page:
            assert page.receive()["code"] == 1011


@posix
@pytest.mark.parametrize(("hard", "raised"), [(1000, 1000), (2**63 - 1, 10_240), (-1, 10_240)])
def test_a_low_limit_on_open_files_is_raised(monkeypatch, hard, raised):
    asked = []
    monkeypatch.setattr("resource.getrlimit", lambda _which: (256, hard))
    monkeypatch.setattr("resource.setrlimit", lambda _which, limits: asked.append(limits))
    listening._allow_many_connections()
    assert asked == [(raised, hard)]


def test_a_port_that_windows_has_reserved_is_passed_over(monkeypatch):
    def bind(_host, port):
        if port == listening.USUAL_PORTS[0]:
            raise OSError(errno.EACCES, "forbidden by its access permissions")
        return port

    monkeypatch.setattr(listening, "_bind", bind)
    monkeypatch.setattr(sys, "platform", "win32")
    assert listening.listen("127.0.0.1", None) == listening.USUAL_PORTS[1]
    monkeypatch.setattr(sys, "platform", "linux")
    with pytest.raises(FileError, match="Can't listen"):
        listening.listen("127.0.0.1", None)


@pytest.mark.skipif(sys.platform != "linux", reason="it needs a second loopback address")
def test_a_port_is_in_use_if_a_rival_address_has_it(monkeypatch):
    monkeypatch.setattr(listening, "_RIVALS", {"127.0.0.1": "127.0.0.2"})
    with socket.create_server(("127.0.0.2", 0)) as rival, pytest.raises(FileError, match="in use"):
        listening.listen("127.0.0.1", rival.getsockname()[1])


def test_a_name_that_cannot_be_encoded_is_said_plainly():
    with pytest.raises(FileError, match="Can't listen"):
        listening.listen("я" * 100, 0)
