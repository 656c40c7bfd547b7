"""A small position in which a bot plays red, one chosen card at a time. Blue never acts."""

from powderhorn.api import events, load_scenario, make_bot
from powderhorn.model.dice import Dice, seed_bytes
from powderhorn.referee.game import Game


def troops(name, profile, x, y, figures=4, **more):
    """In a row from west to east, with its middle at x, y."""
    half = (figures - 1) * (0.8 if profile == "dragoons" else 0.55)
    return {"id": name, "profile": profile, "figures": figures, "row": [[x - half, y], [x + half, y]], **more}


def house(name="house", x=20, y=20, **more):
    """6" square, with a door in the south wall and a window in each of the others."""
    openings = [
        {"kind": "door", "at": [x + 3, y + 6]},
        {"kind": "window", "at": [x + 3, y]},
        {"kind": "window", "at": [x, y + 3]},
        {"kind": "window", "at": [x + 6, y + 3]},
    ]
    return {"id": name, "rect": [x, y, 6, 6], "openings": openings, **more}


def patch(kind, west, north, east, south):
    return {"kind": kind, "area": [[west, north], [east, north], [east, south], [west, south]]}


class Skirmish:
    def __init__(self, red, blue, objective="engagement", theirs="engagement", dice=None, seed=0, bot=None, **table):
        sides = [
            {"id": "red", "objective": objective, "units": red},
            {"id": "blue", "objective": theirs, "units": blue},
        ]
        loaded = Dice(seed_bytes(seed))
        # Unless a test says otherwise every shot misses and every unit stands, so that the position keeps.
        loaded.loaded |= {key: tuple(faces) for key, faces in {"hit": [1], "reaction": [6], **(dice or {})}.items()}
        self.game = Game.begin(load_scenario({"sides": sides, **table}), loaded, dealt=False)
        self.state = self.game.state
        self.bot = bot or make_bot("scripted")
        self.events = []
        while self.game.awaited.kind == "deploy":
            self.game.apply(self.bot.choose(self.game.view(self.game.awaited.side)))

    def play(self, kind, cards=1):
        """Red's next cards of that kind, going on into new turns as they run out. Returns itself."""
        for _ in range(cards):
            if not any((card.side, card.kind) == (0, kind) for card in self.state.deck):
                self.events += self.game.next_turn()
            self.events += self.game.draw("red", kind)
            while self.game.awaited.units:
                self.events += self.game.apply(self.bot.choose(self.game.view("red")))
        return self

    def unit(self, name):
        return self.state.unit(name)

    def places(self, name):
        return [figure.place for figure in self.unit(name).figures]

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def shots(self):
        return [(event.weapon, event.target) for event in self.seen(events.Fired)]

    @property
    def work(self):
        return [event.job for event in self.seen(events.Worked)]
