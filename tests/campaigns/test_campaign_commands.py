"""`check` of a campaign, and the `campaign` command."""

import json
from pathlib import Path

import pytest
from small_campaign import SAMPLE, first_battle, muster, result

from powderhorn.cli.main import run
from powderhorn.laboratory.campaigns import CampaignTrial, Comebacks, play_campaigns
from powderhorn.laboratory.workers import Stop, Workers
from powderhorn.season.campaign.reading import load_campaign


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("POWDERHORN_LANGUAGE", "en")

    def call(*words):
        with pytest.raises(SystemExit) as stop:
            run([str(word) for word in words])
        return (stop.value.code, *capsys.readouterr())

    return call


def test_check_tells_the_allowances_and_its_json_is_one_file_that_loads_again(command):
    status, out, err = command("check", SAMPLE)
    assert status == 0 and "ford. Allowances: red 150 (south), blue 150 (north). Next: barn, ford or last." in out
    assert "Reds: a pool of 203 points." in out and "may be fought again" in err
    whole = command("check", "heron-river", "--json")[1]
    Path("one.json").write_text(whole, encoding="utf-8")
    assert command("check", "one.json", "--json") == (0, whole, "")


def test_the_counts_add_up_and_do_not_depend_on_the_jobs(command):
    alone, shared = (json.loads(command("campaign", SAMPLE, "--runs", 4, "--jobs", n, "--json")[1]) for n in (1, 2))
    assert alone | {"seconds": 0} == shared | {"seconds": 0}
    assert (
        sum(alone["wins"].values()) + alone["draws"]
        == sum(alone["endings"].values())
        == alone["battles"]["ford"]["reached"]
        == 4
    )
    assert sum(each["fought"] for each in alone["battles"].values()) == sum(
        int(n) * runs for n, runs in alone["lengths"].items()
    )
    status, out, _err = command("campaign", SAMPLE, "--runs", 4, "--seed", "other", "--bots", "bold,novice")
    assert status == 0 and "Won by Blues (novice)" in out and alone["checksum"] not in out


def test_a_wrong_name_or_kind_of_file_is_told(command):
    status, _out, err = command("campaign", "heron-rivr")
    assert status == 2 and "Did you mean 'heron-river'" in err
    status, _out, err = command("simulate", SAMPLE)
    assert status == 2 and "this is a campaign" in err


def test_comebacks_are_counted_for_the_side_that_lost():
    trial = CampaignTrial(load_campaign(SAMPLE), ("scripted", "scripted"), "0", 3)
    for winners in (["blue", "red"], ["blue", "blue"], ["red", "red", "blue"], [None, "blue", "red"]):
        campaign = first_battle(winners[0])
        for number, winner in enumerate(winners[1:], 2):
            result(muster(campaign), f"battle-{number}", winner)
        trial.add(campaign)
    assert trial.runs.wins == {"red": 2, "blue": 1, None: 1}
    assert trial.comebacks == {1: Comebacks(runs=3, won=1), 2: Comebacks(runs=2, won=0)}
    assert (trial.reached["ford"], trial.battles["ford"].played) == (4, 5)


def test_a_stop_counts_only_finished_runs():
    trial, stop = CampaignTrial(load_campaign(SAMPLE), ("scripted", "scripted"), "0", 3), Stop()
    play_campaigns(trial, Workers(), stop, stop.ask)
    assert trial.runs.played == sum(trial.lengths.values()) < 3
