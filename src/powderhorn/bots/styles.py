"""The tempers that the scripted bot can play in. A verdict on a scenario should hold in each of them."""

from dataclasses import dataclass
from typing import Final


@dataclass(frozen=True)
class Style:
    shelter: float  # how much it cares for cover, against ground gained
    stand_off: float  # the inches from its quarry at which it is content to stop
    long_shot: float  # an attacker closes the range rather than fire for fewer losses than this, for each figure
    dash: float  # what a charge is worth to it for its own sake, in enemy figures


STEADY: Final = Style(1.0, 7.0, 0.12, 0.0)  # 7" is near enough to spot a figure in dense cover, or to throw a grenade
BOLD: Final = Style(0.5, 4.0, 0.17, 0.7)
CAUTIOUS: Final = Style(1.7, 8.0, 0.06, -0.7)
