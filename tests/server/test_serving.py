import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx2
from served import hear_replies

import powderhorn

ENV = {**os.environ, "PYTHONPATH": str(Path(powderhorn.__file__).parent.parent), "POWDERHORN_LANGUAGE": "en"}


def command(folder, port):
    return [sys.executable, "-m", "powderhorn", "serve", "--no-browser", "--port", str(port), "--data", str(folder)]


@contextmanager
def killed_afterwards(folder):
    with subprocess.Popen(command(folder, 0), stdout=subprocess.PIPE, text=True, env=ENV) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
        finally:
            server.kill()


def test_an_answered_order_outlives_a_killed_server(tmp_path):
    with httpx2.Client(trust_env=False, timeout=60) as client:
        with killed_afterwards(tmp_path) as address:
            new = {"scenario": "watchtower", "players": {"british": "human", "french": "scripted"}}
            path = "/api/games/" + client.post(f"{address}/api/games", json=new).json()["id"]
            at = {"revision": hear_replies(client, address + path, client.get(address + path)).json()["revision"]}
            order = client.post(f"{address}{path}/advice", json=at).json()["order"]
            answered = client.post(f"{address}{path}/orders", json={**at, "order": order}).json()
        with killed_afterwards(tmp_path) as address:
            resumed = client.get(address + path).json()
    assert resumed["revision"] == answered["revision"] > at["revision"]
    assert resumed["frame"] == answered["frame"]


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ran = subprocess.run(command(tmp_path, port), capture_output=True, text=True, env=ENV, timeout=60)
    assert (ran.returncode, ran.stderr) == (2, f"Port {port} is in use. Choose another with --port.\n")
