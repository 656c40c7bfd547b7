"""What the bots care for, and how much. docs/bots.md says where the values come from."""

from typing import Final

from powderhorn.bots.tactics.tuned import TUNED

# The parts of a value. The one that an order gains most by is the reason given for it.
SHOT: Final = 0
DANGER: Final = 1
GROUND: Final = 2
REST: Final = 3


class Weight:
    def __init__(self, values: dict[str, float], name: str, part: int) -> None:
        self.name = name
        self.value = values[name]
        self.part = part


class Weights:
    """In ordinary soldiers, for one of what each counts. If they are `itemised`, a value keeps its counts."""

    def __init__(self, values: dict[str, float], itemised: bool = False) -> None:
        self.values = values
        self.itemised = itemised
        # What an order does at once.
        self.deals = Weight(values, "deals", SHOT)  # the harm, with the test that follows
        self.kills = Weight(values, "kills", SHOT)  # the figures alone, whoever they are
        self.charge = Weight(values, "charge", SHOT)  # what a charge gains
        self.charge_lost = Weight(values, "charge_lost", SHOT)  # or loses
        self.charging = Weight(values, "charging", REST)  # each figure that charges
        self.inertia = Weight(values, "inertia", REST)  # any move
        # The next action, if the card gives one.
        self.then_fire = Weight(values, "then_fire", SHOT)
        self.then_charge = Weight(values, "then_charge", SHOT)
        self.then_onward = Weight(values, "then_onward", GROUND)  # the ground that it would gain
        self.then_away = Weight(values, "then_away", DANGER)  # the danger that it need not stay for
        # Its own volleys, once the card is over.
        self.first = Weight(values, "first", SHOT)  # that of the loaded, if it is likely to act before its target
        self.lasting = Weight(values, "lasting", SHOT)  # a turn's volleys
        self.owed = Weight(values, "owed", SHOT)  # a volley, for each reload marker
        self.empty = Weight(values, "empty", REST)  # each reload marker
        # The enemy's blows, each by the chance that it comes before the unit acts again.
        self.danger = Weight(values, "danger", DANGER)  # a volley that is loaded
        self.reloading = Weight(values, "reloading", DANGER)  # one that he must load for
        self.shared = Weight(values, "shared", DANGER)  # one that he could as well aim at a friend
        self.lasting_danger = Weight(values, "lasting_danger", DANGER)  # a turn's volleys
        self.charged = Weight(values, "charged", DANGER)  # his charge
        self.charged_later = Weight(values, "charged_later", DANGER)  # one that he must move for
        self.cornered = Weight(values, "cornered", DANGER)  # more, if a flight would take it off the table
        self.remnant = Weight(values, "remnant", DANGER)  # more, if a loss would leave it only a d3
        self.careful = Weight(values, "careful", DANGER)  # more, the further its side is ahead
        # The rest are for each figure.
        self.light_cover = Weight(values, "light_cover", REST)
        self.dense_cover = Weight(values, "dense_cover", REST)
        self.indoors = Weight(values, "indoors", REST)
        self.near_cover = Weight(values, "near_cover", REST)  # more for any of those, the nearer the enemy is
        self.covered = Weight(values, "covered", REST)  # each grade of cover toward the enemy's approach
        self.prepared = Weight(values, "prepared", REST)  # more for each grade, if he is a guard
        self.led = Weight(values, "led", REST)  # with an officer near
        self.leads = Weight(values, "leads", REST)  # to an officer, each who is near him
        self.together = Weight(values, "together", REST)  # each move away from his nearest friends
        self.crowded = Weight(values, "crowded", REST)  # each inch too near them
        self.in_front = Weight(values, "in_front", DANGER)  # each move ahead of his side's line
        self.better_post = Weight(values, "better_post", GROUND)  # what a post that is two moves off would gain
        self.doomed = Weight(values, "doomed", DANGER)  # in a burning house
        # Each move that he has still to make.
        self.advance = Weight(values, "advance", GROUND)  # toward the enemy
        self.lull = Weight(values, "lull", GROUND)  # more, the longer the battle has gone with few losses
        self.must_win = Weight(values, "must_win", GROUND)  # more, if the enemy must be beaten in the time that is left
        self.scout = Weight(values, "scout", GROUND)  # more, toward an enemy who is still hidden
        self.middle = Weight(values, "middle", GROUND)  # toward the middle, where that breaks a tie (12.4)
        self.centre = Weight(values, "centre", GROUND)  # more, as time runs out
        self.centre_lost = Weight(values, "centre_lost", GROUND)  # more, while the enemy has as many there
        self.errand = Weight(values, "errand", GROUND)  # toward a goal
        self.post = Weight(values, "post", GROUND)  # back toward a guard's post
        self.follow = Weight(values, "follow", GROUND)  # for an officer, toward his men
        self.ambush = values["ambush"]  # what staying hidden is worth
        self.hurry = values["hurry"]  # the share of the worth of cover that is lost on one who can't stay
        # In deploying, each is worth so many inches nearer to the enemy.
        self.start_covered = values["start_covered"]  # a grade of cover
        self.start_together = values["start_together"]  # an inch nearer to the middle of its friends

    def scaled(self, **factors: float) -> "Weights":
        return Weights({name: value * factors.get(name, 1.0) for name, value in self.values.items()})

    def fearing(self, factor: float) -> "Weights":
        """With all the enemy's blows scaled."""
        blows = [self.danger, self.reloading, self.shared, self.lasting_danger]
        blows += [self.charged, self.charged_later, self.cornered, self.remnant, self.careful]
        return self.scaled(**{weight.name: factor for weight in blows})


STEADY: Final = Weights(TUNED)
BOLD: Final = STEADY.fearing(0.75).scaled(advance=1.7, charge=1.25, errand=1.3)
CAUTIOUS: Final = STEADY.fearing(1.3).scaled(dense_cover=1.5, charge=0.8, together=2.0)
# He fires as soon as he can, gives little thought to cover or to the enemy's reply, and lets his units drift apart.
BEGINNER: Final = STEADY.fearing(0.15).scaled(
    first=0.0, then_fire=0.3, lasting=0.3, advance=2.0, better_post=0.0, led=0.0, together=0.0, in_front=0.0,
    light_cover=0.0, dense_cover=0.0, indoors=0.0, near_cover=0.0, covered=0.0, prepared=0.0,
)  # fmt: skip
