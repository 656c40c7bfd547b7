"""Random places, objects, goals and triggers, laid over a random table."""

from fuzz_tables import SIZE, random_scenario

from powderhorn.api import FileError, load_scenario
from powderhorn.formats.scenario.loading import normal_form
from powderhorn.model.goals.conditions import EFFECTS, MOMENTS
from powderhorn.model.goals.plots import PLOTS

_ON_UNITS = [kind for kind in EFFECTS if kind not in ("arrive", "weather", "score", "end", "tally", "give", "kindle")]


def random_story(rng):
    """What `check` refuses is drawn again."""
    table = normal_form(random_scenario(rng))
    while True:
        try:
            return load_scenario(_Story(rng, table).data)
        except FileError:
            table = normal_form(random_scenario(rng)) if rng.random() < 0.1 else table


class _Story:
    def __init__(self, rng, table):
        self.rng = rng
        sides = [side | {"units": [unit.copy() for unit in side["units"]]} for side in table["sides"]]
        self.data = data = table | {"sides": sides}
        self.sides = [side["id"] for side in sides]
        self.houses = [building["id"] for building in data["buildings"]]
        for side in sides:
            plot = rng.choice([*PLOTS, "random"])
            side["units"].append({"id": f"{side['id']}-major", "profile": "officer", "side_plot": plot})
            side["units"].append({"id": f"{side['id']}-late", "profile": "rangers", "figures": 2, "reserve": "called"})
            side["secret_setup"] = rng.random() < 0.3
        self.units = [unit["id"] for side in sides for unit in side["units"]]
        data["options"] = data.get("options", {}) | {"full_game": rng.random() < 0.6}
        data["places"] = {
            "camp": {"around": [rng.uniform(9, 18), rng.uniform(6, 18)], "within": 6},
            "field": {"area": [[8, 1], [22, 3], [14, 11]]},
            "track": {"edge": "east", "from": 6, "to": 16},
            "guard": {"around": rng.choice([*self.units, "cart"]), "within": 4},
            "way": {"choose": ["track", "camp", "south"], "by": rng.choice(self.sides), "secret": rng.random() < 0.7},
        }
        data["objects"] = [
            {"id": "furs", "count": 2, "at": rng.choice(["camp", "way", *self.houses]), "carried": {1: "1/2", 2: 1}},
            {"id": "cart", "at": [rng.uniform(8, SIZE - 1), rng.uniform(1, SIZE - 1)], "hauled": 4},
        ]
        if rng.random() < 0.3:
            rng.choice(sides)["deploy"] = rng.choice(["camp", "way"])
        calls = [{"arrive": f"{side}-late", "through": rng.choice(["way", "track", "field"])} for side in self.sides]
        data["triggers"] = [{"when": "turn_start", "if": {"roll": "3+"}, "then": call} for call in calls]
        data["triggers"] += [self._trigger() for _ in range(rng.randrange(4))]
        for side in sides if rng.random() < 0.8 else ():
            side["goals"] = [self._goal(side["id"], number) for number in range(rng.randint(1, 3))]

    def _count(self, side):
        rng, who = self.rng, self.rng.choice([*self.units, *self.sides])
        place = rng.choice([*self.data["places"], *self.houses])
        return rng.choice(
            [
                *({kind: who} for kind in ("alive", "lost", "destroyed", "seen", "attacked")),
                {"lost": who, "by": side},
                {"present": rng.choice([who, "furs", "cart"]), "in": place},
                {"left": rng.choice([who, "furs", "cart"]), "through": rng.choice(["track", "north"])},
                {"left": rng.choice(["furs", "cart"]), "by": side},
                {"held": [place, "furs"], "by": side},
                {"visited": [place, "camp"], "by": side},
            ]
        )

    def _condition(self, side, depth=0):
        rng = self.rng
        if depth > 1 or rng.random() < 0.6:
            return self._count(side) | {rng.choice(["at_least", "at_least", "at_most"]): rng.choice([1, "1/2"])}
        joint = rng.choice(["all", "any", "not", "ever"])
        parts = [self._condition(side, depth + 1) for _ in range(2)]
        return {joint: parts if joint in ("all", "any") else parts[0]}

    def _goal(self, side, number):
        rng = self.rng
        goal = {"each": self._count(side)} if rng.random() < 0.4 else {"if": self._condition(side)}
        flags = {"every_turn": rng.random() < 0.2, "ends_game": rng.random() < 0.1, "secret": rng.random() < 0.3}
        return goal | flags | {"id": f"goal{number}", "points": rng.choice([1, 2, 3, -1])}

    def _trigger(self):
        rng, side = self.rng, self.rng.choice(self.sides)
        effects = [{kind: rng.choice(self.units)} for kind in _ON_UNITS]
        effects += [
            "end",
            {"weather": "fog"},
            {"score": 1, "for": side},
            {"give": "furs", "to": rng.choice(self.units)},
        ]
        effects += [{"kindle": house} for house in self.houses] + [{"remove": "furs"}]
        condition = [self._condition(side), {"roll": "3+"}]
        return {
            "when": rng.choice(MOMENTS),
            "if": condition,
            "then": rng.sample(effects, 2),
            "repeat": rng.random() < 0.3,
        }
