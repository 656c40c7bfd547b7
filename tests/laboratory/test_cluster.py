"""A real Dask scheduler and two workers, each a process on loopback."""

import json
import os
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest
from quick_battles import volleys

import powderhorn
from powderhorn.api import load_scenario
from powderhorn.laboratory import cluster
from powderhorn.laboratory.cluster import Cluster
from powderhorn.laboratory.games import Batch
from powderhorn.laboratory.simulate import Trial, simulate
from powderhorn.laboratory.workers import Stop, Workers

ENVIRONMENT = {**os.environ, "PYTHONPATH": str(Path(powderhorn.__file__).parent.parent), "POWDERHORN_LANGUAGE": "en"}
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
# In the process that `doomed` names, it leaves a mark and hangs: that worker is sure to die with a game in hand.
SABOTEUR = """
import os, pathlib, time
from powderhorn.api import make_bot

class Saboteur:
    def __init__(self, seed):
        self.choose = make_bot("scripted", seed).choose
        here = pathlib.Path(__file__).parent
        (here / f"played-{os.getpid()}").touch()
        while (here / f"paused-{os.getpid()}").exists():
            time.sleep(0.02)
        if (here / f"doomed-{os.getpid()}").exists():
            (here / "hanging").touch()
            time.sleep(600)
"""


def wait_until(it_is_so):
    deadline = time.monotonic() + 60
    while not it_is_so():
        assert time.monotonic() < deadline, it_is_so
        time.sleep(0.02)


def wait_for(path):
    wait_until(path.exists)


@pytest.fixture
def dask(tmp_path):
    """Starts one of Dask's programs, and ends it after the test."""
    with ExitStack() as stack:

        def start(program, *arguments):
            local = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
            command = [sys.executable, "-m", f"distributed.cli.dask_{program}", *local, *arguments]
            process = subprocess.Popen(command, env=ENVIRONMENT, cwd=tmp_path, stderr=subprocess.DEVNULL)
            stack.callback(process.wait)
            stack.callback(process.kill)
            return process

        yield start


def trial_of(bot, games):
    scenario = load_scenario(volleys())
    return Trial(scenario, Batch(scenario.source, (bot, "scripted"), "0"), games)


def test_a_cluster_plays_the_same_games_whatever_it_loses(dask, tmp_path, command, answer, monkeypatch):
    scheduler = dask("scheduler", "--port=0", "--scheduler-file=scheduler.json")
    wait_for(tmp_path / "scheduler.json")
    time.sleep(0.05)
    address = json.loads((tmp_path / "scheduler.json").read_text())["address"]
    with monkeypatch.context() as patch:
        patch.setattr(cluster, "FIRST_WORKER_SECONDS", 0)
        assert command(f"simulate volleys.json --scheduler {address}") == (
            2,
            "",
            f"The Dask scheduler at '{address}' has no workers.\n",
        )

    doomed, spared = (
        dask("worker", address, "--no-nanny", "--nthreads=1", f"--local-directory={tmp_path}") for _ in "12"
    )
    (tmp_path / "saboteur.py").write_text(SABOTEUR)
    afar, here = trial_of(f"{tmp_path}/saboteur.py:Saboteur", 150), trial_of("scripted", 150)
    killed_at = []

    def doom_one_midway():
        if afar.games == 10:
            (tmp_path / f"doomed-{doomed.pid}").touch()

    def kill_when_it_hangs():
        wait_for(tmp_path / "hanging")
        killed_at.append(afar.games)
        doomed.kill()

    with Cluster(address) as workers, ThreadPoolExecutor() as aside:
        while workers.places() < 4:  # two for each
            assert (doomed.poll(), spared.poll()) == (None, None)
            time.sleep(0.05)
        workers.parcel_seconds = 0.01
        aside.submit(kill_when_it_hangs)
        simulate(afar, workers, Stop(), doom_one_midway)
    simulate(here, Workers(), Stop())
    assert 10 <= killed_at[0] < 150
    assert all((tmp_path / f"played-{worker.pid}").exists() for worker in (doomed, spared))
    assert (afar.games, afar.checksum, afar.wins) == (150, here.checksum, here.wins)

    with Cluster(address) as workers:  # parcels that are given up are taken off the scheduler
        (tmp_path / f"played-{spared.pid}").unlink()
        (tmp_path / f"paused-{spared.pid}").touch()
        for ticket in range(3):
            workers.send(ticket, [(afar.batch, ticket)], "en")
        wait_for(tmp_path / f"played-{spared.pid}")
        workers.abandon()
        try:
            wait_until(lambda: not any(workers._client.processing().values()))
        finally:
            (tmp_path / f"paused-{spared.pid}").unlink()

    far, near = (answer(f"report volleys.json --games 8 {crew}") for crew in (f"--scheduler {address}", "--jobs 1"))
    assert {**far, "seconds": 0} == {**near, "seconds": 0}

    (tmp_path / f"played-{spared.pid}").unlink()
    line = f"simulate volleys.json --games 100000 --bots {afar.batch.bots[0]} --scheduler {address}"
    run = subprocess.Popen([sys.executable, "-m", "powderhorn", *line.split()], env=ENVIRONMENT, text=True, **PIPES)
    wait_for(tmp_path / f"played-{spared.pid}")
    time.sleep(0.5)
    scheduler.kill()
    err = run.communicate(timeout=60)[1]
    assert (run.returncode, len(err.splitlines()) <= 2) == (2, True), err
    assert err.splitlines()[-1].startswith(f"The Dask cluster at '{address}' failed")


def test_workers_play_a_bot_as_it_is_now(dask, tmp_path, command, answer, monkeypatch):
    dask("scheduler", "--port=0", "--scheduler-file=scheduler.json")
    wait_until(lambda: (file := tmp_path / "scheduler.json").exists() and file.read_text().rstrip().endswith("}"))
    address = json.loads((tmp_path / "scheduler.json").read_text())["address"]
    dask("worker", address, "--no-nanny", "--nthreads=2", f"--local-directory={tmp_path}")
    monkeypatch.setattr(cluster, "FIRST_WORKER_SECONDS", 60)
    bot = (
        "import powderhorn as ph\nfrom tactics import STYLE\n"
        "class Mine:\n    def __init__(self, seed): self.choose = ph.make_bot({}, seed).choose\n"
    )
    line = "simulate volleys.json --games 6 --bots {},scripted"
    for chosen, style, played in [("STYLE", "random", "random"), ("STYLE", "novice", "novice"), ("'bold'", "", "bold")]:
        Path("mine.py").write_text(bot.format(chosen))
        Path("tactics.py").write_text(f"STYLE = '{style}'")
        afar = answer(f"{line.format('mine.py:Mine')} --scheduler {address} --record {played}")
        assert afar["checksum"] == answer(line.format(played))["checksum"]
        assert len(list(Path(played).iterdir())) == 6

    Path("force.yaml").write_text("{nation: british, units: [{profile: rangers, figures: 4}]}")
    brought = "simulate volleys.json --games 2 --force red=force.yaml --json"
    afar, here = (json.loads(command(each)[1]) for each in (f"{brought} --scheduler {address}", brought))
    assert afar["checksum"] == here["checksum"]

    Path("newer").mkdir()  # the worker's folder stands for another machine, which has an old copy
    for name in ("mine.py", "tactics.py", "volleys.json"):
        Path("newer", name).write_text(Path(name).read_text().replace("STYLE = ''", "STYLE = 'bold'"))
    monkeypatch.chdir("newer")
    status, out, err = command(f"{line.format('mine.py:Mine')} --scheduler {address}")
    assert (status, out) == (2, "")
    assert "tactics.py: A worker's copy of this file is not the one" in err


def test_a_worker_with_other_rules_plays_nothing():
    reply = cluster.play_afar("another edition", [(trial_of("scripted", 1).batch, 0)], "en")
    assert (reply.results, "another version" in str(reply.fault)) == ([], True)


@pytest.mark.parametrize(
    ("address", "listening"), [("tcp://127.0.0.1:{port}", False), ("127.0.0.1:{port}", True), ("nonsense://", False)]
)
def test_an_unreachable_scheduler(command, monkeypatch, address, listening):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as unheard:  # ours, so that nothing else can be listening there
        unheard.bind(("127.0.0.1", 0))
        if listening:
            unheard.listen()
        status, out, err = command(f"report volleys.json --scheduler {address.format(port=unheard.getsockname()[1])}")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "No Dask scheduler answers" in err
    assert not Path("volleys-report").exists()
