"""A small battle, and the requests that play it."""

from powderhorn.formats.record.records import with_snapshots

HOME = "http://127.0.0.1:1757"
DUEL = {
    "sides": [
        {"id": "red", "units": [{"id": "line", "profile": "regulars", "at": [[10, 10], [11, 10]]}]},
        {"id": "blue", "units": [{"id": "foe", "profile": "regulars", "at": [[40, 40]]}]},
    ]
}
WAIT = {"end_card": True}


def in_full(entries):
    """A record's entries, each with its whole snapshot."""
    whole = [{"order": e["order"], "events": e["events"], "after": after} for e, after in with_snapshots(entries)]
    for entry in whole:  # release 1.0.0 left a gun's floor to its scenario
        guns = [gun | {"place": gun["place"]["at"]} for gun in entry["after"]["guns"]]
        entry["after"] = entry["after"] | {"guns": guns}
    return whole


def as_owner(client):
    """Opens the link that `serve` prints."""
    client.get("/", params={"key": client.app.state.application.players.owner_key}).raise_for_status()
    return client


def start(client, scenario=DUEL, **players):
    answer = client.post(
        "/api/games", json={"scenario": scenario, "players": players or {"red": "human", "blue": "scripted"}}
    )
    assert answer.status_code == 201, answer.text
    path = f"/api/games/{answer.json()['id']}"
    hear_replies(client, path, client.get(path))
    return path


def hear_replies(client, path, answer):
    """Asks for the computer's orders as the browser does, and returns the last answer."""
    while answer.json().get("thinking"):
        answer = client.post(f"{path}/replies", json={"revision": answer.json()["revision"]}).raise_for_status()
    return answer


def give(client, path, order, revision=None, pause=False):
    revision = client.get(path).json()["revision"] if revision is None else revision
    answer = client.post(f"{path}/orders", json={"revision": revision, "order": order, "pause": pause})
    return hear_replies(client, path, answer)
