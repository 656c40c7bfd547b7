"""10.1 and 10.4: firing a gun at figures."""

from typing import Final

from powderhorn.model.errors import InputError, Refusal
from powderhorn.model.state import Figure, Gun, State, Unit
from powderhorn.rules.guns.lines_of_fire import BallPath
from powderhorn.rules.guns.serving import rule_of, take_at_gun, take_gunners, usable_gun
from powderhorn.rules.jobs import ActionCheck, Task
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shocks, kill
from powderhorn.rules.shooting.small_arms import Sweep, Volley

SHOTS: Final = ("round_shot", "canister")


def man_the_gun(action: ActionCheck, gun: Gun) -> list[Figure]:
    if gun.reload:
        raise Refusal(rule_of(gun), "gun_unloaded", subject=gun.spec.id)
    if gun.limbered:
        raise Refusal("10.2", "limbered", subject=gun.spec.id)
    if gun.spec.kind.artillery:
        return take_gunners(action, gun, action.state.book.artillery.gunners)
    action.handle(gun.spec.id, "10.1")
    return take_at_gun(action, gun, 1)


def check_gunfire(action: ActionCheck, name: str, shot: str | None, target: Unit) -> Task:
    gun = usable_gun(action.state, name)
    kind = gun.spec.kind
    if shot is not None and shot not in SHOTS:
        raise InputError("shot", shot, list(SHOTS))
    canister = shot == "canister"
    if canister and not kind.canister_dice:
        raise Refusal("10.4", "no_canister", subject=name)
    crew = man_the_gun(action, gun)
    for figure in crew:
        if figure.load:
            raise Refusal("12.9", "carrying", figure=figure.id)
    weapon = kind.canister if canister else kind.shot
    firing = action.facts.firing(action, weapon, target.figures, gun)
    aim = firing.aim(crew[0])
    if aim is None:
        raise firing.refusal(crew[0])
    if kind.artillery and not canister:
        task: Volley = RoundShot(action.unit, target, weapon, [aim], gun)
    else:
        task = Volley(action.unit, target, weapon, [aim] * (kind.canister_dice if canister else 1), gun)
    task.figures = crew
    return task


class RoundShot(Volley):
    """On a hit the ball runs on, and every figure that it touches rolls to be killed."""

    def sweeps(self, state: State) -> list[Sweep]:
        assert self.gun is not None
        aim, dice = self.aims[0], self.gun.spec.kind.bounce_dice
        longest = BallPath(state, aim, 6.0 * dice)
        in_line = [figure for figure in state.figures() if longest.touches(figure.place)]
        reaches: list[tuple[int, list[Figure]]] = []
        for inches, ways in enumerate(_ways_to_roll(dice)):
            if ways:
                run = BallPath(state, aim, float(inches)) if len(in_line) > 1 else longest
                touched = [figure for figure in in_line if run.touches(figure.place)]
                if reaches and len(reaches[-1][1]) == len(touched):
                    ways += reaches.pop()[0]
                reaches.append((ways, touched))
        return [Sweep(self.to_hit(state)[0], aim.to_kill(state, self.weapon), reaches)]

    def perform(self, play: Play, shocks: Shocks) -> None:
        state, aim = play.state, self.aims[0]
        assert self.gun is not None
        hits = play.roll("hit", self.unit, self.to_hit(state))
        if not hits[0].success:
            self.report(play, hits, (), ())
            return
        bounce = tuple([play.dice.d6("bounce", self.unit.id) for _ in range(self.gun.spec.kind.bounce_dice)])
        touched = play.facts.in_way_of_ball(play, aim, sum(bounce))
        touched.sort(key=lambda figure: figure.spec is not aim.target.spec)  # 1.2: within a unit, by number
        kills = play.roll("kill", self.unit, [aim.to_kill(state, self.weapon)] * len(touched))
        self.report(play, hits, kills, bounce)
        killed = [figure for figure, roll in zip(touched, kills, strict=True) if roll.success]
        shake(state, killed, self.unit, shocks)
        kill(play, killed, "shot", "10.4", shocks, [self.unit])


def _ways_to_roll(dice: int) -> list[int]:
    """By the total of so many d6."""
    ways = [1]
    for _ in range(dice):
        ways = [sum(ways[max(score - 6, 0) : score]) for score in range(len(ways) + 6)]
    return ways


def shake(state: State, killed: list[Figure], crew: Unit, shocks: Shocks) -> None:
    """11.1, 11.3: these are losses from artillery."""
    for figure in killed:
        shock = shocks.note_loss(state.unit_of(figure), crew)
        shock.shaken = True
        shock.blast_only = False
