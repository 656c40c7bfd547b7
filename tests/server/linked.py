"""A game by links, and the browsers that sit at it."""

import hashlib

WAIT = {"end_card": True}
LOCAL = "ws://127.0.0.1:1757"


def line(key, x, y, figures=2):
    return {"id": key, "profile": "regulars", "at": [[x + i, y] for i in range(figures)]}


def command(name, *units, player="human"):
    return {"player": player, "name": name, "units": list(units)}


SKIRMISH = {
    "sides": [
        {"id": "red", "units": [line("first", 10, 10), line("second", 20, 10)]},
        {"id": "blue", "units": [line("foe", 12, 20, 8)]},
    ]
}
COMMANDS = {"red": [command("ann", "first"), command("bob", "second")], "blue": "human"}


def cookie(name):
    return {"Cookie": f"powderhorn_player={hashlib.md5(name.encode()).hexdigest()}"}


class Table:
    """Each link is taken by a browser named as its seat is: for its command, or else its side or its role."""

    def __init__(self, client, scenario, players, umpire=True):
        self.client, self.path = client, ""
        self.made = self.ask(
            "host", "POST", "/api/games", {"scenario": scenario, "players": players, "links": True, "umpire": umpire}
        )
        assert self.made.status_code == 201, self.made.text
        self.key = self.made.json()["id"]
        self.path = f"/api/games/{self.key}"
        given = [commands if isinstance(commands, list) else [{}] for commands in players.values()]
        names = dict(enumerate(command.get("name") for commands in given for command in commands))
        links = {names.get(link["seat"]) or link["side"] or link["role"]: link for link in self.made.json()["links"]}
        self.tokens = {name: link["token"] for name, link in links.items()}
        self.numbers = {name: link["seat"] for name, link in links.items()}
        for name, token in self.tokens.items():
            self.join(name, token).raise_for_status()

    def ask(self, who, method, path, body=None):
        """A path that does not begin with a slash is under the game's."""
        path = path if path.startswith("/") else f"{self.path}/{path}".rstrip("/")
        return self.client.request(method, path, json=body, headers=cookie(who))

    def join(self, who, token):
        return self.ask(who, "POST", "/api/seats", {"token": token})

    def seen_by(self, who="host"):
        return self.ask(who, "GET", "").raise_for_status().json()

    @property
    def match(self):
        with self.client.app.state.application.matches.seated(self.key, None) as match:
            return match

    def post(self, who, route, **body):
        return self.ask(who, "POST", route, {"revision": self.match.revision, **body})

    def give(self, who, order):
        return self.post(who, "orders", order=order)

    def awaited(self):
        ready = self.match.ready()
        return [name for name, number in self.numbers.items() if number in ready]

    def pass_until(self, *names):
        for _order in range(60):
            if set(names) <= set(self.awaited()):
                return
            self.give(self.awaited()[0], WAIT).raise_for_status()
        raise AssertionError(f"{names} were never awaited")

    def answer(self, who, agree=True):
        return self.post(who, "answers", proposal=self.match.proposal["id"], agree=agree)

    def refuses(self, status, words, ask):
        """And nothing has changed."""
        before = self.seen_by("umpire")
        answer = ask()
        assert (answer.status_code, words in answer.json()["error"]) == (status, True), answer.text
        assert self.seen_by("umpire") == before

    def listen(self, who, **headers):
        return self.client.websocket_connect(f"{LOCAL}{self.path}/live", headers={**cookie(who), **headers})
