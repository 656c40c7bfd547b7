"""A request that is sent again under the same key is done once."""

from concurrent.futures import ThreadPoolExecutor

from powderhorn.server import idempotency

FORCE = {"kind": "force", "data": {"nation": "british"}}


def make(client, key, body=FORCE):
    return client.post("/api/drafts", json=body, headers={"Idempotency-Key": key})


def test_one_key_makes_one_draft_even_at_the_same_moment(client):
    client.get("/")
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda key: make(client, key), "aaaab"))
    assert [answer.status_code for answer in answers] == [201] * 5
    assert len({answer.json()["id"] for answer in answers}) == len(client.get("/api/drafts").json()) == 2
    assert make(client, "a").headers.get_list("set-cookie") == answers[0].headers.get_list("set-cookie")


def test_a_refusal_is_not_remembered(client):
    client.get("/")
    assert [make(client, "a", body).status_code for body in ({}, FORCE)] == [400, 201]


def test_another_browser_does_not_get_the_answer(client):
    first = make(client, "a").json()["id"]
    client.cookies.clear()
    assert make(client, "a").json()["id"] != first


def test_the_oldest_answers_are_forgotten(client, monkeypatch):
    monkeypatch.setattr(idempotency, "MOST_BYTES", 3000)
    client.get("/")
    ids = [make(client, key).json()["id"] for key in "abcca"]
    assert (ids[2] == ids[3], ids[0] == ids[4]) == (True, False)
