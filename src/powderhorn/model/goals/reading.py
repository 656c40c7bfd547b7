"""Builds conditions, goals and triggers from their normal form. Like the scenario's builder, it checks nothing."""

import math
from dataclasses import replace
from fractions import Fraction
from typing import Any

from powderhorn.model.goals.conditions import (
    COUNTS,
    EFFECTS,
    HOW,
    JOINTS,
    NO_LIMIT,
    TESTS,
    Condition,
    Effect,
    Goal,
    Trigger,
)
from powderhorn.model.goals.names import ALL_SQUARES, NameIndex, Written
from powderhorn.model.goals.notes import NOBODY, PUBLIC, kept_by
from powderhorn.model.goals.objectives import OBJECTIVES
from powderhorn.model.goals.things import Things


def share_of(count: int, share: float) -> int:
    """Rounded up. The slack lets 0.667 stand for two thirds."""
    return math.ceil(count * share - 0.01)


def fraction(written: Any) -> Fraction:  # noqa: ANN401 - a number, `all`, `2/3` or `50%`
    return Fraction(str(written).replace("all", "1").replace("%", "/100"))


def _least(total: int, written: int | float | str) -> int:
    """A count's own share is exact. An objective's is a decimal."""
    if isinstance(written, str):
        return math.ceil(total * fraction(written))
    return written if isinstance(written, int) else share_of(total, written)


def filled_in(template: Any, blanks: Written) -> Any:  # noqa: ANN401 - data of any shape
    """A word that begins with `$` is a blank. So is the start of `$enemy.civilians`."""
    if isinstance(template, dict):
        return {key: filled_in(value, blanks) for key, value in template.items()}
    if isinstance(template, list):
        return [filled_in(item, blanks) for item in template]
    if isinstance(template, str) and template.startswith("$"):
        blank, dot, rest = template[1:].partition(".")
        return f"{blanks[blank]}.{rest}" if dot else blanks[blank]
    return template


def words_in(written: Any) -> list[str]:  # noqa: ANN401 - data of any shape
    """Every word that might be a name."""
    if isinstance(written, dict):
        return [word for key in written if key not in ("id", "name", "say") for word in words_in(written[key])]
    if isinstance(written, list):
        return [word for item in written for word in words_in(item)]
    return [written] if isinstance(written, str) else []


def goal_id(written: Written) -> str:
    """A ready-made goal's is its kind."""
    return str(written.get("id") or written.get("objective", {}).get("kind") or "objective")


class GoalReader:
    """`goal_ids` has each side's goals, and whether each is secret."""

    def __init__(self, names: NameIndex, goal_ids: list[dict[str, bool]]) -> None:
        self.names = names
        self.scenario = names.scenario
        self.goal_ids = goal_ids
        self._side = -1  # whose goal is being read
        self._owner = -1  # the same, if it is secret
        self._stem = ""  # of the keys
        self._tallies = ""  # a plot's are its own
        self._made = 0

    def goal(self, side: int, written: Written) -> Goal:
        name, secret, plot = goal_id(written), bool(written.get("secret")), str(written.get("plot", ""))
        self._begin(side, side if secret else -1, f"goal:{side}:{name}", written)
        self._tallies = self._stem if plot else ""
        key, each = self._stem, "each" in written
        if "objective" in written:
            usual = {word: value for word, value in written.items() if word != "objective"}
            condition = self._objective(usual | written["objective"])
        else:
            condition = self.condition(written.get("each") or written.get("if") or {}, each)
        decisive = any(OBJECTIVES[part.objective].decisive for part in condition.walk() if part.objective)
        triggers = [self._trigger(f"{key}:{i}", own) for i, own in enumerate(written.get("triggers", []))]
        return Goal(
            id=name,
            side=side,
            key=key,
            condition=condition,
            points=int(written.get("points", 1)),
            each=each,
            every_turn=bool(written.get("every_turn")),
            ends_game=bool(written.get("ends_game", decisive)),
            secret=secret,
            plot=plot,
            triggers=tuple(triggers),
        )

    def trigger(self, key: str, written: Written) -> Trigger:
        self._begin(-1, -1, key, written)
        self._tallies = ""
        return self._trigger(key, written)

    def _begin(self, side: int, owner: int, key: str, written: Written) -> None:
        """What is noted of a secret place or goal is as secret as that is."""
        keepers = {owner}
        for word in words_in(written):
            keepers |= {place.chooser for place in self.names.things(word).places if place.secret}
            whose, name = self._goal_named(word, side)
            keepers |= {whose} if whose >= 0 and self.goal_ids[whose][name] else set()
        keepers.discard(PUBLIC)
        keeper = PUBLIC if not keepers else keepers.pop() if len(keepers) == 1 else NOBODY
        self._side, self._owner, self._stem, self._made = side, owner, kept_by(keeper, key), 0

    def _goal_named(self, word: str, side: int) -> tuple[int, str]:
        """The side's own comes first. The side is -1 if there is none."""
        for each in sorted(self.scenario.sides, key=lambda other: other.index != side):
            name = word.removeprefix(f"{each.id}.")
            if name in self.goal_ids[each.index]:
                return each.index, name
        return -1, word

    def _side_named(self, word: object) -> int:
        return next((side.index for side in self.scenario.sides if side.id == word), -1)

    def _objective(self, written: Written) -> Condition:
        for joint in ("any", "all"):
            if written.get(joint):
                return Condition(joint, "", parts=tuple([self._objective(part) for part in written[joint]]))
        kind, sides = str(written.get("kind") or "deny"), self.scenario.sides
        own, enemy, rules = sides[self._side], sides[1 - self._side], self.scenario.book.winning
        houses = written.get("buildings") or [building.id for building in self.scenario.table.buildings]
        share = float(written.get("share") or OBJECTIVES[kind].share(self.scenario.book))
        blanks: Written = {
            "own": own.id,
            "enemy": enemy.id,
            "units": written.get("units") or enemy.id,
            "buildings": houses,
            "count": written.get("count") or "all",
            "figures": written.get("figures") or 1,
            "share": share,
            "soldiers": share_of(self._total("alive", self.names.things(own.id)), share),
            "edge": {"edge": written.get("edge") or "north"},
            "own_edge": {"edge": own.edge},
            "reach": rules.defence_reach,
            "squares": ALL_SQUARES,
        }
        condition = self.condition(filled_in(OBJECTIVES[kind].condition, blanks))
        nobody = condition.kind == "lost" and not condition.least  # there is no victory over nobody
        return replace(condition, objective=kind, least=1 if nobody else condition.least)

    def condition(self, written: Any, each: bool = False) -> Condition:  # noqa: ANN401 - a bare list is `all`
        if isinstance(written, list):
            written = {"all": written}
        self._made += 1
        key = f"{self._stem}#{self._made}"
        kind = next((word for word in (*COUNTS, *JOINTS, *TESTS) if word in written), "any")
        value = written.get(kind, [])
        if kind in COUNTS:
            return self._count(kind, key, written, each)
        if kind in JOINTS:
            parts = value if kind in ("all", "any") else [value]
            return Condition(kind, key, parts=tuple([self.condition(part) for part in parts]))
        if kind == "roll":
            by_turn = value if isinstance(value, dict) else {0: value}
            needs = tuple(sorted([(int(turn), int(need)) for turn, need in by_turn.items()]))
            plus = self._tally(written["plus"]) if "plus" in written else ""
            return Condition(kind, key, number=int(written.get("dice", 1)), needs=needs, word=plus)
        if kind == "done":
            side, name = self._goal_named(value, self._side)
            return Condition(kind, key, word=name, side=side)
        if kind == "turn":
            return Condition(kind, key, number=int(value))
        return Condition(kind, key, word=str(value), side=self._side_named(value))

    def _tally(self, name: str) -> str:
        return f"{self._tallies}tally:{name}"

    def _count(self, kind: str, key: str, written: Written, each: bool) -> Condition:
        names = self.names
        of = names.things([] if kind == "tally" else written[kind])
        total = NO_LIMIT if kind == "tally" else self._total(kind, of)
        least, most = written.get("at_least"), written.get("at_most")
        if least is None:
            least = 0 if each or most is not None else 1
        if most is not None and not isinstance(most, int):
            most = math.floor(total * fraction(most))
        places = names.places(written.get("in") or written.get("through"))
        return Condition(
            kind,
            self._tally(written[kind]) if kind == "tally" else key,
            of=of,
            by=names.things(written.get("by")),
            places=names.places_of(of) if kind in ("held", "visited") else places,
            least=_least(total, least),
            most=NO_LIMIT if most is None else int(most),
            total=total,
            parts=(self.condition(written["after"]),) if "after" in written else (),
            causes=tuple([cause for word in written.get("how", []) for cause in HOW.get(word, ())]),
            melee_counts=int(written.get("melee_counts", 1)),
            formed=bool(written.get("formed")),
            word=str(written[kind]) if kind == "tally" else "",
            side=self._owner,
        )

    def _total(self, kind: str, of: Things) -> int:
        scenario = self.scenario
        figures = len(of.units) if kind == "destroyed" or of.figure else sum([scenario.units[i].size for i in of.units])
        objects = sum([scenario.objects[i].count for i in of.objects])
        return figures + objects + len(of.buildings) + len(of.guns) + len(of.boats) + len(of.places) + of.squares

    def _trigger(self, key: str, written: Written) -> Trigger:
        then = written.get("then", [])
        return Trigger(
            key=key,
            when=str(written.get("when", "turn_start")),
            condition=self.condition(written["if"]) if "if" in written else None,
            effects=tuple([self._effect(each) for each in (then if isinstance(then, list) else [then])]),
            who=self.names.things(written.get("who")).units,
            repeats=bool(written.get("repeat")),
            keeper=self._owner,
        )

    def _effect(self, written: Written) -> Effect:
        kind = next((word for word in EFFECTS if word in written), "")
        if kind in ("weather", "tally"):
            return Effect(kind, word=self._tally(written[kind]) if kind == "tally" else written[kind])
        if kind in ("score", "end", ""):
            return Effect(kind, number=int(written.get("score", 0)), side=self._side_named(written.get("for")))
        things, other = self.names.things(written[kind]), self.names.things(written.get("by") or written.get("to"))
        return Effect(kind, things, other, self.names.first_place(written.get("through")), int(written.get("need", 0)))
