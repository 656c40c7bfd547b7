"""What the bots care for, and how much. docs/bots.md says where the values come from."""

from typing import Final

TUNED: Final[dict[str, float]] = {
    "firepower": 0.46,
    "officer": 1.4,
    "flight": 0.12,
    "recoil": 0.021,
    "ready": 0.21,
    "first": 0.28,
    "spent": 0.21,
    "follow_up": 1.3,
    "loaded": 0.023,
    "danger": 1.0,
    "lasting_danger": 0.094,
    "closing": 0.45,
    "charged": 0.37,
    "shared": 0.3,
    "charge": 1.2,
    "after_charge": 0.29,
    "prepared": 0.035,
    "scout": 0.16,
    "cover": 0.025,
    "led": 0.029,
    "together": 0.031,
    "advance": 0.076,
    "must_win": 0.11,
    "stand_off": 9.2,
    "centre": 0.5,
    "errand": 0.21,
    "post": 0.085,
    "follow": 0.26,
    "ambush": 0.29,
    "inertia": 0.03,
}


class Weights:
    """Each is in ordinary soldiers, unless it says otherwise."""

    def __init__(self, values: dict[str, float]) -> None:
        self.values = values
        self.firepower = values["firepower"]  # the share of a figure's worth that is his shooting
        self.officer = values["officer"]  # on top of that
        self.flight = values["flight"]  # for each figure that flees
        self.recoil = values["recoil"]
        self.ready = values["ready"]  # the share that a shot still to be fired counts for
        self.first = values["first"]  # more, if the target is not likely to act before it
        self.spent = values["spent"]  # the same share, for men who must reload first
        self.follow_up = values["follow_up"]  # and for those with another action on this card
        self.loaded = values["loaded"]  # for each figure, whatever he could shoot at
        self.danger = values["danger"]  # the share that the enemy's next blow counts for
        self.lasting_danger = values["lasting_danger"]  # and those after it
        self.closing = values["closing"]  # of a shot that he must move for
        self.charged = values["charged"]  # of his charge
        self.shared = values["shared"]  # of a blow that he could as well aim at a friend
        self.charge = values["charge"]  # the share that its own charge counts for
        self.after_charge = values["after_charge"]  # the share of the danger that is left from those it charged
        self.prepared = values["prepared"]  # for each guard, and grade of cover toward the enemy's approach
        self.scout = values["scout"]  # more than `advance`, toward an enemy who is still hidden
        self.cover = values["cover"]  # for each figure and grade of cover
        self.led = values["led"]  # for each figure with an officer near
        self.together = values["together"]  # for each figure, and move nearer to his friends
        self.advance = values["advance"]  # the same, toward the enemy
        self.must_win = values["must_win"]  # more, if he must be beaten in the time that is left
        self.stand_off = values["stand_off"]  # the inches at which that stops
        self.centre = values["centre"]  # toward the middle, when time is short (12.4)
        self.errand = values["errand"]  # toward a goal
        self.post = values["post"]  # back toward a guard's post
        self.follow = values["follow"]  # for an officer, toward his men
        self.ambush = values["ambush"]  # what staying hidden is worth
        self.inertia = values["inertia"]  # that a move must gain

    def scaled(self, **factors: float) -> "Weights":
        return Weights({name: value * factors.get(name, 1.0) for name, value in self.values.items()})


STEADY: Final = Weights(TUNED)
BOLD: Final = STEADY.scaled(danger=0.7, lasting_danger=0.7, advance=2.0, charge=1.25, errand=1.3)
CAUTIOUS: Final = STEADY.scaled(danger=1.3, lasting_danger=1.3, cover=1.5, charge=0.8, together=2.0)
# He fires as soon as he can, gives little thought to cover or to the enemy's reply, and lets his units drift apart.
BEGINNER: Final = STEADY.scaled(
    ready=0.4, first=0.0, follow_up=0.3, prepared=0.0, danger=0.2, lasting_danger=0.0, cover=0.0, led=0.0,
    together=0.0, advance=2.0,
)  # fmt: skip
