"""Stand-ins for the search, to be run in the server's thinking process. They tell a test of themselves by files."""

import json
import os
import time
from pathlib import Path

from powderhorn import make_bot, orders


class Gate:
    """Lets a test see each thought begin, and say when it may end."""

    def __init__(self, folder):
        self.folder = Path(folder)

    def __call__(self, seed, out_of_time):
        return _Held(self, out_of_time)

    def thoughts(self):
        log = self.folder / "thoughts"
        return [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []

    def wait_for(self, count):
        """The thought of that number, once it has begun."""
        wait_until(lambda: len(self.thoughts()) >= count)
        return self.thoughts()[count - 1]

    def allow(self, count, ending="order"):
        """Ends every thought up to that number: with an `order`, an `illegal` one, an `error`, or on `time`."""
        draft = self.folder / "draft"
        draft.write_text(json.dumps([count, ending]))
        draft.replace(self.folder / "allowed")

    def allowed(self):
        file = self.folder / "allowed"
        return json.loads(file.read_text()) if file.exists() else [0, None]


class _Held:
    def __init__(self, gate, out_of_time):
        self.gate, self.out_of_time = gate, out_of_time

    def choose(self, view):
        gate = self.gate
        thought = {"pid": os.getpid(), "side": view.side, "markers": sorted(view.disguises), "late": self.out_of_time()}
        with (gate.folder / "thoughts").open("a") as log:
            log.write(json.dumps(thought) + "\n")
        number = len(gate.thoughts())
        wait_until(lambda: gate.allowed()[0] >= number)
        ending = gate.allowed()[1]
        if ending == "error":
            raise RuntimeError("the search has a bug")
        if ending == "time":
            wait_until(self.out_of_time)
        return orders.Action("nobody") if ending == "illegal" else make_bot("scripted").choose(view)


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "it never came"
        time.sleep(0.01)
