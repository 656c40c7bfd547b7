"""A stop keeps what is done, and a long run takes no more memory than a short one."""

import json
import os
import pickle
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import psutil
import pytest
from quick_battles import volleys

import powderhorn
from powderhorn.api import load_scenario
from powderhorn.laboratory.games import Batch, play_one
from powderhorn.laboratory.reports.findings import findings_of
from powderhorn.laboratory.simulate import Trial
from powderhorn.laboratory.studies import ComparisonStudy, FairnessStudy, StudySettings, SweepStudy
from powderhorn.laboratory.variants import vary
from powderhorn.laboratory.workers import Stop, Workers

posix = pytest.mark.skipif(os.name != "posix", reason="signals differ")
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(Path(powderhorn.__file__).parent.parent)}
# It leaves a mark when it reaches game 13, and there thinks for ever.
STUCK = """
import pathlib, time
from powderhorn.api import make_bot

class Stuck:
    def __init__(self, seed):
        self.choose = make_bot("scripted", seed).choose
        if str(seed).startswith("0/12/"):
            pathlib.Path("stuck").touch()
            time.sleep(600)
"""


def stopped_after(study, games):
    stop = Stop()
    study.run(Workers(), stop, lambda: study.played >= games and not stop.wishes and stop.ask())
    return findings_of(study)


def test_a_stopped_report_has_its_share_of_every_style():
    found = stopped_after(FairnessStudy(load_scenario(volleys()), StudySettings(400)), 16)
    assert (found["stopped"], found["games"], found["trials"][0]["games"]) == (True, 16, 8)
    assert [trial["games"] for trial in found["styles"]["trials"]] == [4, 4]
    assert found["trials"][0]["typical"]
    assert "16 of 800" in found["summary"][0]


def test_a_stop_does_not_wait_long_for_the_typical_games(monkeypatch):
    monkeypatch.setattr("powderhorn.laboratory.workers.GRACE", -1.0)
    [trial] = stopped_after(FairnessStudy(load_scenario(volleys()), StudySettings(400)), 4)["trials"]
    assert (trial["games"], trial["typical"]) == (2, [])


def test_a_stopped_comparison_keeps_whole_pairs():
    scenario = load_scenario(volleys())
    found = stopped_after(ComparisonStudy(scenario, vary(scenario, {"turns": "1"}), StudySettings(400)), 5)
    assert [trial["games"] for trial in found["trials"]] == [3, 3]


def test_a_stopped_sweep_claims_no_confirmation():
    found = stopped_after(SweepStudy(load_scenario(volleys()), "turns", ["1", "2"], StudySettings(400)), 4)
    assert (found["trials"], found["sweep"]["confirmed"]) == ([], False)
    assert "tried with new dice" in found["summary"][2]


def start_and_stick(line):
    Path("stuck.py").write_text(STUCK)
    run = subprocess.Popen(
        [sys.executable, "-m", "powderhorn", *line.split(), "--games=5000", "--bots=stuck.py:Stuck", "--json"],
        env={**ENVIRONMENT, "POWDERHORN_LANGUAGE": "en"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
    )
    while run.poll() is None and not Path("stuck").exists():
        time.sleep(0.01)
    return run


@posix
@pytest.mark.parametrize("line", ["simulate volleys.json --jobs=1", "report volleys.json --jobs=2 --out=out"])
def test_ctrl_c_reports_the_finished_games_even_if_a_bot_hangs(answer, line):
    run = start_and_stick(line)
    time.sleep(0.3)
    workers = psutil.Process(run.pid).children()
    os.killpg(run.pid, signal.SIGINT)
    out, err = run.communicate(timeout=60)
    found = json.loads(out)
    trial = found.get("trials", [found])[0]
    assert (run.returncode, found["stopped"], "Traceback" in err) == (130, True, False)
    assert 0 < trial["games"] <= 12
    assert trial["checksum"] == answer(f"simulate volleys.json --games {trial['games']} --jobs 1")["checksum"]
    assert Path("out/report.html").exists() == line.startswith("report")
    assert not any(worker.is_running() for worker in workers)


@posix
def test_workers_do_not_outlive_a_killed_command(command):
    run = start_and_stick("simulate volleys.json --jobs=2")
    assert len(psutil.Process(run.pid).children()) >= 2
    run.kill()
    run.communicate(timeout=30)  # the pipes close only when the last worker has gone


def test_a_worker_imports_neither_the_server_nor_the_command_line():
    code = "import sys, powderhorn.laboratory.processes; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], env=ENVIRONMENT, capture_output=True, text=True
    ).stdout.split()
    assert "powderhorn.laboratory.games" in loaded
    assert {"fastapi", "jinja2", "typer", "rich", "numpy", "distributed", "powderhorn.server"}.isdisjoint(loaded)


def test_counting_ten_thousand_games_keeps_none_of_them():
    scenario = load_scenario(volleys())
    trial = Trial(scenario, Batch(scenario.source, ("scripted", "scripted"), "0", noted=True), 10_000)
    results = [play_one(trial.batch, number) for number in range(4)]
    sizes = []
    for number in range(trial.planned):
        trial.add(replace(results[number % 4], digest=os.urandom(32)))
        if trial.games in (1000, 10_000):
            kept = {**vars(trial), **vars(trial.totals)}
            sizes.append(
                len(pickle.dumps([value for value in kept.values() if isinstance(value, dict)] + [trial.totals.falls]))
            )
    assert sizes[1] < 1.05 * sizes[0]
