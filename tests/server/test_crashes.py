from crashes import SCENARIOS, Players, crash, faults


def test_no_order_is_lost_or_doubled_when_the_server_is_killed(tmp_path):
    counts = crash(tmp_path, 3)
    assert faults(counts) == 0, counts
    assert counts["acknowledged"] + counts["retried"] + counts["stored, but unanswered"] >= 3 * len(SCENARIOS)


def test_the_audit_would_find_a_lost_or_doubled_order(client):
    players = Players("", SCENARIOS[0])
    players.http = client
    players.step()
    for given, fault in [(players.given * 2, "lost"), ([], "applied twice"), ([({"end_card": True}, None)], "changed")]:
        players.given = given
        players.counts.clear()
        players.audit()
        assert players.counts[fault] == faults(players.counts) == 1
