"""A small battle, and the requests that play it."""

HOME = "http://127.0.0.1:1757"
DUEL = {
    "sides": [
        {"id": "red", "units": [{"id": "line", "profile": "regulars", "at": [[10, 10], [11, 10]]}]},
        {"id": "blue", "units": [{"id": "foe", "profile": "regulars", "at": [[40, 40]]}]},
    ]
}
WAIT = {"end_card": True}


def start(client, scenario=DUEL, **players):
    answer = client.post(
        "/api/games", json={"scenario": scenario, "players": players or {"red": "human", "blue": "scripted"}}
    )
    assert answer.status_code == 201, answer.text
    return f"/api/games/{answer.json()['id']}"


def give(client, path, order, revision=None, pause=False):
    revision = client.get(path).json()["revision"] if revision is None else revision
    return client.post(f"{path}/orders", json={"revision": revision, "order": order, "pause": pause})
