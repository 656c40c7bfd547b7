"""A tournament, from its first entrant to its last result."""

import secrets
from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from powderhorn.api import Scenario
from powderhorn.formats.force.files import load_force
from powderhorn.formats.problems import file_error
from powderhorn.season.season import Fixture, Season
from powderhorn.season.sheets import ResultSheet
from powderhorn.season.stored import Count, SeasonError
from powderhorn.season.tournament.battles import with_forces, with_players
from powderhorn.season.tournament.matching import Pair, all_play_all, rounds_of_all_play_all, swiss
from powderhorn.season.tournament.parts import (
    MOST_ENTRANTS,
    MOST_IN_ALL_PLAY_ALL,
    MOST_SWISS_ROUNDS,
    Battle,
    Entrant,
    Pairing,
    Round,
    Scoring,
)
from powderhorn.season.tournament.standings import Standing, standings_of, without_early_leavers
from powderhorn.wording.language import _, in_language, listed, ngettext
from powderhorn.wording.seasons import earned_text

System = Literal["swiss", "all_play_all"]
_NAMED = 10  # entrants, in one message


def fixture_key(number: int, pairing: Pairing) -> str:
    return "-".join([str(number), *pairing.entrants])


class Tournament(Season):
    season: Literal["tournament"] = "tournament"
    system: System = "swiss"
    scoring: Scoring = Field(default_factory=Scoring)
    own_forces: bool = True  # or else each battle is played with the forces that it has
    limit: Annotated[int, Field(ge=1, le=1_000_000)] | None = None
    seed: str = Field(default_factory=lambda: secrets.token_hex(8))  # of every lot
    battles: Annotated[list[Battle], Field(max_length=MOST_IN_ALL_PLAY_ALL + MOST_SWISS_ROUNDS)]
    # The battle of each round. In all-play-all they come round again.
    plan: Annotated[list[Count], Field(min_length=1, max_length=MOST_SWISS_ROUNDS)]
    entrants: dict[Annotated[str, Field(pattern=r"^[0-9]{1,9}$")], Entrant] = Field(default_factory=dict)
    entered: Count = 0  # so that the id of one who has left is not given again
    revealed: bool = False  # the forces are, from the first pairing on
    rounds: list[Round] = Field(default_factory=list)
    ended: bool = False  # before its last round

    @model_validator(mode="after")
    def _check(self) -> Self:
        if max(*self.plan, *(each.battle for each in self.rounds), 0) >= len(self.battles):
            raise ValueError("a battle")
        if len(self.entrants) > self.most_entrants or any(int(key) > self.entered for key in self.entrants):
            raise ValueError("an entrant")
        for each in self.rounds:
            if len(self.entrants.keys() & each.entrants) != len(each.entrants) or len(each.entrants) < 2:
                raise ValueError("a pairing")
            sides = {tuple(side.id for side in p.sheet.sides) for p in each.pairings if p.sheet}
            if not sides <= {self.battles[each.battle].sides}:
                raise ValueError("a result")
        return self

    @property
    def most_entrants(self) -> int:
        return MOST_ENTRANTS if self.system == "swiss" else MOST_IN_ALL_PLAY_ALL

    @property
    def playing(self) -> list[str]:
        return [key for key, entrant in self.entrants.items() if not entrant.dropped]

    @property
    def _circle(self) -> list[str]:
        """All who play all, in an order by lot."""
        return sorted(self.rounds[0].entrants if self.rounds else self.playing, key=self._lot)

    @property
    def length(self) -> int:
        """In rounds."""
        if self.ended:
            return len(self.rounds)
        return len(self.plan) if self.system == "swiss" else max(1, rounds_of_all_play_all(len(self._circle)))

    @property
    def is_settled(self) -> bool:
        return not self.rounds or self.rounds[-1].is_settled

    @property
    def is_over(self) -> bool:
        return len(self.rounds) >= self.length and self.is_settled

    def battle_in(self, number: int) -> Battle:
        is_paired = number <= len(self.rounds)
        return self.battles[self.rounds[number - 1].battle if is_paired else self.plan[(number - 1) % len(self.plan)]]

    def _lot(self, *about: object) -> bytes:
        return sha256(repr((self.seed, *about)).encode()).digest()

    def standings(self) -> list[Standing]:
        rounds = self.rounds
        if self.system == "all_play_all":
            rounds = without_early_leavers(rounds, self.entrants.keys() - set(self.playing))
        return standings_of(sorted(self.entrants, key=self._lot), rounds, self.scoring)

    def members(self) -> dict[str, str]:
        return {key: entrant.name for key, entrant in self.entrants.items()}

    def _names(self, keys: Sequence[str]) -> str:
        return listed([self.entrants[key].name for key in keys[:_NAMED]] + ["…"] * (len(keys) > _NAMED))

    def status(self) -> str:
        if not self.rounds:
            return ngettext("Not begun, with {n} entrant", "Not begun, with {n} entrants", len(self.entrants))
        if not self.is_over:
            return _("Round {number} of {count}", number=len(self.rounds), count=self.length)
        return _(
            "Finished. First place: {names}", names=self._names([s.entrant for s in self.standings() if s.place == 1])
        )

    # Its fixtures

    def pairings(self) -> Iterator[tuple[int, Pairing]]:
        """Each with its round's number."""
        return ((number, pairing) for number, each in enumerate(self.rounds, 1) for pairing in each.pairings)

    def find(self, key: str) -> tuple[int, Pairing]:
        """Raises KeyError."""
        for number, pairing in self.pairings():
            if fixture_key(number, pairing) == key:
                return number, pairing
        raise KeyError(key)

    def fixture(self, key: str) -> Fixture | None:
        try:
            number, pairing = self.find(key)
        except KeyError:
            return None
        battle, (first, second) = self.battle_in(number), (self.entrants[each].name for each in pairing.entrants)
        names = {"number": number, "battle": in_language(battle.name), "first": first, "second": second}
        return Fixture(
            _("Round {number}, {battle}: {first} against {second}", **names),
            dict(zip(battle.sides, pairing.entrants, strict=True)),
            pairing.sheet,
            is_open=not pairing.is_settled,
            may_correct=pairing.is_settled,
            is_latest=number == len(self.rounds),
            scores={
                side: earned_text(self.scoring.parts(pairing.sheet, side)) for side in battle.sides if pairing.sheet
            },
        )

    def battle(self, key: str) -> Scenario:
        number, pairing = self.find(key)
        forces = [self.entrants[each].handed_in for each in pairing.entrants]
        players = [self.entrants[each].name for each in pairing.entrants]
        return with_forces(with_players(self.battle_in(number), players), forces, self.scoring.plot > 0, players)

    def take_result(self, key: str, sheet: ResultSheet) -> None:
        pairing = self.find(key)[1]
        pairing.sheet, pairing.absent = sheet, []

    def set_absent(self, key: str, absent: Sequence[str]) -> None:
        number, pairing = self.find(key)
        if pairing.sheet or number != len(self.rounds):
            raise SeasonError(_("This game has its result already."))
        if not set(absent) <= set(pairing.entrants):
            raise SeasonError(_("This season has no such player."))
        pairing.absent = [each for each in pairing.entrants if each in absent]

    def check_battles(self) -> None:
        for battle in self.battles:
            if tuple(side.id for side in with_forces(battle, [], plots=False).sides) != battle.sides:
                raise file_error("", _("This season's file is damaged, at '{where}'.", where="battles.sides"))
        for entrant in self.entrants.values():
            if entrant.handed_in:
                load_force(entrant.handed_in.force)

    # Its rounds

    def set_battles(self, coming: Sequence[Battle]) -> None:
        """Those of the rounds that are not yet paired. In Swiss there are as many rounds as battles."""
        paired = [self.battles[each.battle] for each in self.rounds]
        if self.system == "swiss":
            plan = [*paired, *coming]
        else:
            plan = [coming[(i - len(paired)) % len(coming)] for i in range(len(coming))]
        if not 1 <= len(plan) <= MOST_SWISS_ROUNDS:
            raise SeasonError(_("A tournament has from 1 to {count} battles.", count=MOST_SWISS_ROUNDS))
        used = [*paired, *plan]
        self.battles = [battle for i, battle in enumerate(used) if battle not in used[:i]]
        self.plan, self.ended = [self.battles.index(battle) for battle in plan], False
        for each, battle in zip(self.rounds, paired, strict=True):
            each.battle = self.battles.index(battle)

    def unready(self) -> list[str]:
        """Those who have no force that is admitted."""
        forces = {key: self.entrants[key].handed_in for key in self.playing if self.own_forces}
        return [key for key, handed_in in forces.items() if not (handed_in and handed_in.is_admitted)]

    def _check_may_pair(self) -> None:
        if not self.is_settled:
            raise SeasonError(_("Round {number} still lacks some results.", number=len(self.rounds)))
        if self.is_over:
            raise SeasonError(_("The tournament is over."))
        if len(self.playing) < 2:
            raise SeasonError(_("A round needs at least two entrants."))
        if unready := self.unready():
            text = _(
                "These have no legal force yet: {names}. Wait for one, allow theirs, or take them out.",
                names=self._names(unready),
            )
            raise SeasonError(text)

    def _swiss_pairs(self, number: int) -> list[Pair]:
        ranked = {each.entrant: each for each in self.standings() if not self.entrants[each.entrant].dropped}
        pairs = swiss(list(ranked.values()), self.length - number)
        if pairs is None:
            raise SeasonError(_("No round can be paired without two entrants meeting again. End the tournament here."))

        def claim_to_first_side(key: str) -> tuple[int, bytes]:
            return -ranked[key].first_sides, self._lot(key, number)

        return [(b, a) if b and claim_to_first_side(b) > claim_to_first_side(a) else (a, b) for a, b in pairs]

    def pair_round(self) -> None:
        self._check_may_pair()
        number, playing = len(self.rounds) + 1, set(self.playing)
        pairs = self._swiss_pairs(number) if self.system == "swiss" else all_play_all(self._circle, number)
        present = [[key for key in pair if key is not None and key in playing] for pair in pairs]
        pairings = [Pairing(entrants=(pair[0], pair[1])) for pair in present if len(pair) == 2]
        byes = [pair[0] for pair in present if len(pair) == 1]
        self.rounds.append(Round(battle=self.plan[(number - 1) % len(self.plan)], pairings=pairings, byes=byes))
        self.revealed = True

    def take_back_round(self) -> None:
        if not self.rounds or any(pairing.sheet for pairing in self.rounds[-1].pairings):
            raise SeasonError(_("Only a round that has no results yet can be taken back."))
        self.rounds.pop()
        if not self.rounds:
            self.seed = secrets.token_hex(8)  # so that the first round can be drawn again
        self.ended = False

    def end(self) -> None:
        if not self.rounds or not self.is_settled:
            raise SeasonError(_("A tournament can end only when a round has all its results."))
        self.ended = True
