"""The one door for chance, and what a roll needs (1.2)."""

from dataclasses import dataclass
from hashlib import blake2b, sha256
from typing import Final, Literal

PURPOSES: Final = ("hit", "kill", "attack", "defence", "parting", "reaction", "building", "fire", "bounce", "reserve")
PURPOSES_OF_GOALS: Final = ("trigger", "plot", "event", "wound", "weather")  # a drill may load these too

# A trait's bonus has the trait's name for its reason, whether or not that is listed.
Reason = Literal[
    "light_cover",
    "dense_cover",
    "heavy_cover",
    "woodcraft_cover",
    "range",
    "weapon",
    "volley",
    "spent_ball",
    "long_shot",
    "sidearm",
    "sabre",
    "defended",
    "heavy_gun",
    "material",
    "damage",
    "smoke",
    "large",
    "stealth",
    "hidden",
    "thicket",
    "weather",
    "officer",
    "numbers",
    "firing_line",
    "woodcraft",
    "shaken",
    "heavy_losses",
    "morale_card",
    "unseen",
    "alone",
]


# These are made by the thousand. Compiled, a written __init__ is fifteen times as quick as a frozen dataclass's.
@dataclass(init=False, unsafe_hash=True)
class Modifier:
    value: int
    reason: Reason
    rule: str

    def __init__(self, value: int, reason: Reason, rule: str) -> None:
        self.value = value
        self.reason = reason
        self.rule = rule


def total(modifiers: tuple[Modifier, ...]) -> int:
    shift = 0
    for modifier in modifiers:
        shift += modifier.value
    return shift


@dataclass(init=False, unsafe_hash=True)
class Need:
    base: int
    modifiers: tuple[Modifier, ...]

    def __init__(self, base: int, modifiers: tuple[Modifier, ...] = ()) -> None:
        self.base = base
        self.modifiers = modifiers

    def modified(self, value: int, reason: Reason, rule: str) -> "Need":
        """A modifier of 0 is not listed."""
        return Need(self.base, self.modifiers + (Modifier(value, reason, rule),)) if value else self  # noqa: RUF005

    def plus(self, more: tuple[Modifier, ...]) -> "Need":
        return Need(self.base, self.modifiers + more) if more else self

    @property
    def value(self) -> int:
        """A modifier of +1 lowers the need by one, never below 2."""
        return max(self.base - total(self.modifiers), 2)

    @property
    def chances(self) -> int:
        """Out of 36."""
        need = self.value
        return (7 - need) * 6 if need <= 6 else max(10 - need, 0)


def modifiers(*candidates: tuple[int, Reason, str]) -> tuple[Modifier, ...]:
    """Those that are not zero."""
    return tuple([Modifier(value, reason, rule) for value, reason, rule in candidates if value])


@dataclass(init=False, unsafe_hash=True)
class Roll:
    """One try at a need: a die, after any die that was re-rolled and before any second die for a 7 or more."""

    unit: str
    purpose: str
    need: Need
    dice: tuple[int, ...]
    success: bool

    def __init__(self, unit: str, purpose: str, need: Need, dice: tuple[int, ...], success: bool) -> None:
        self.unit = unit
        self.purpose = purpose
        self.need = need
        self.dice = dice
        self.success = success


def successes(rolls: tuple[Roll, ...]) -> int:
    return len([roll for roll in rolls if roll.success])


class Dice:
    """Each roll is a keyed hash of the seed, its purpose and a counter, unless its purpose is loaded."""

    def __init__(self, seed: bytes) -> None:
        self.seed = seed
        self.counts: dict[str, int] = {}
        self.loaded: dict[str, tuple[int, ...]] = {}
        self._keyed: blake2b | None = None  # taking in the key is half the cost of a roll, so it is done once
        self._keyed_with: bytes | None = None

    def copy(self) -> "Dice":
        twin = Dice(self.seed)
        twin.counts = self.counts.copy()
        twin.loaded = self.loaded.copy()
        return twin

    def pick(self, purpose: str, choices: int) -> int:
        """A number from 0 to `choices` - 1."""
        count = self.counts.get(purpose, 0)
        self.counts[purpose] = count + 1
        if self._keyed_with is not self.seed:
            self._keyed, self._keyed_with = blake2b(key=self.seed, digest_size=7), self.seed
        assert self._keyed is not None
        keyed = self._keyed.copy()
        keyed.update(f"{purpose}:{count}".encode())
        number = 0
        for byte in keyed.digest():
            number = number << 8 | byte
        return number % choices

    def d6(self, purpose: str, unit: str = "") -> int:
        if self.loaded:
            for key in (f"{unit}.{purpose}", purpose):
                faces = self.loaded.get(key)
                if faces:
                    self.loaded[key] = faces[1:] or faces  # the last one repeats
                    return faces[0]
        return self.pick(purpose, 6) + 1

    def roll(self, purpose: str, unit: str, need: Need, reroll_ones: bool = False) -> Roll:
        value = need.value
        if value >= 10:
            return Roll(unit, purpose, need, (), False)
        dice = [self.d6(purpose, unit)]
        if reroll_ones and dice[0] == 1:
            dice.append(self.d6(purpose, unit))
        if value <= 6 or dice[-1] < 6:
            return Roll(unit, purpose, need, tuple(dice), dice[-1] >= value)
        dice.append(self.d6(purpose, unit))
        return Roll(unit, purpose, need, tuple(dice), dice[-1] >= value - 3)

    def rolls(self, purpose: str, unit: str, needs: list[Need], reroll_ones: bool) -> tuple[Roll, ...]:
        return tuple([self.roll(purpose, unit, need, reroll_ones) for need in needs])


def commitment(seed: bytes) -> str:
    """Shown at the start, it proves at the end that the dice were never changed, and tells nothing of them."""
    return sha256(seed).hexdigest()


def seed_bytes(seed: int | str) -> bytes:
    """128 bits from any number or phrase."""
    return blake2b(str(seed).encode(), digest_size=16).digest()
