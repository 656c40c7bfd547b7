"""Odds as a plain sentence, and as stages that a page or a terminal can draw as bars."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeVar

from powderhorn.odds.chances import fraction_text, mean
from powderhorn.odds.melee import MeleeOdds
from powderhorn.odds.questions import Answer, BombardAnswer, BurnAnswer, MeleeAnswer, ShootingAnswer, SpotAnswer
from powderhorn.odds.shooting import Toll
from powderhorn.wording.language import N_, _, decimal, inches, listed
from powderhorn.wording.lines import Note, notes_of
from powderhorn.wording.previews import PreviewRow, blow_rows
from powderhorn.wording.terms import need_text, term

K = TypeVar("K")
_OUTCOMES = {
    "no_test": N_("no test"),
    "none": N_("they stand"),
    "recoil": N_("recoil"),
    "flight": N_("flight"),
    "rout": N_("rout"),
    "destroyed": N_("wiped out"),
    "gives_way": N_("they give way at once"),
    "attacker_wins": N_("the chargers win"),
    "defender_wins": N_("the defenders win"),
    "both_destroyed": N_("both are wiped out"),
    "stalemate": N_("undecided"),
    "falls_short": N_("nobody is left in reach"),
}


@dataclass
class Bar:
    label: str
    share: float
    text: str
    exact: str = ""


@dataclass
class Stage:
    title: str
    rows: list[PreviewRow] = field(default_factory=list)
    bars: list[Bar] = field(default_factory=list)


def percent(p: Fraction) -> str:
    """Never rounded to a certainty that it isn't."""
    if 0 < p < Fraction(1, 1000):
        return f"<{decimal(0.1)}%"
    if Fraction(999, 1000) < p < 1:
        return f">{decimal(99.9)}%"
    return decimal(float(100 * p), ".0f" if p in (0, 1) or Fraction(1, 10) <= p <= Fraction(99, 100) else ".1f") + "%"


def _bars(chances: dict[K, Fraction], label: Callable[[K], str]) -> list[Bar]:
    return [Bar(label(key), float(p), percent(p), fraction_text(p)) for key, p in chances.items()]


def outcome_bars(outcome: dict[str, Fraction]) -> list[Bar]:
    return _bars(outcome, lambda key: _(_OUTCOMES[key]))


def _any_of(outcome: dict[str, Fraction], *keys: str) -> Fraction:
    return sum((outcome.get(key, Fraction(0)) for key in keys), Fraction(0))


def driven_off(outcome: dict[str, Fraction]) -> Fraction:
    return _any_of(outcome, "recoil", "flight", "rout", "destroyed")


def toll_sentence(toll: Toll | ShootingAnswer) -> str:
    return _(
        "Losses to expect: {mean}. At least one: {some}. They give way or are wiped out: {broken}.",
        mean=decimal(float(mean(toll.losses)), ".2f"),
        some=percent(1 - toll.losses.get(0, Fraction(0))),
        broken=percent(driven_off(toll.outcome)),
    )


def melee_sentence(odds: MeleeOdds | MeleeAnswer) -> str:
    text = _(
        "The charge drives them off or beats them: {wins}. It is beaten: {loses}.",
        wins=percent(_any_of(odds.outcome, "gives_way", "attacker_wins")),
        loses=percent(_any_of(odds.outcome, "defender_wins")),
    )
    if short := _any_of(odds.outcome, "falls_short"):
        text += " " + _("The throw leaves nobody in reach: {chance}.", chance=percent(short))
    return text


def worded(answer: Answer) -> tuple[str, list[Stage]]:
    if isinstance(answer, ShootingAnswer):
        return toll_sentence(answer), _shooting_stages(answer)
    if isinstance(answer, MeleeAnswer):
        return melee_sentence(answer), _melee_stages(answer)
    if isinstance(answer, BombardAnswer):
        return _bombardment(answer)
    return _fire(answer) if isinstance(answer, BurnAnswer) else _spotting(answer)


def _shooting_stages(answer: ShootingAnswer) -> list[Stage]:
    hit, kill = (
        PreviewRow(
            f"{need_text(need)}: {p} = {percent(p)}",
            [Note(_(base, need=need.base), rule), *notes_of(need.modifiers)],
        )
        for need, p, base, rule in [
            (answer.to_hit, answer.hit, N_("Shoot {need}+"), "6.1"),
            (answer.to_kill, answer.kill, N_("Lethality {need}+"), "6.3"),
        ]
    )
    return [
        Stage(_("To hit"), [hit], _bars(answer.hits, lambda count: _("hits: {count}", count=count))),
        Stage(_("To kill"), [kill], _bars(answer.losses, lambda count: _("losses: {count}", count=count))),
        Stage(_("What comes of it"), [], outcome_bars(answer.outcome)),
    ]


def _melee_stages(answer: MeleeAnswer) -> list[Stage]:
    test = PreviewRow(_("They outnumber you so far that they take no test"))
    if answer.test is not None:
        stands = 1 - answer.outcome.get("gives_way", Fraction(0))
        test = PreviewRow(_("They test first, and stand on {faces} in 6", faces=6 * stands), notes_of(answer.test))
    blows = blow_rows(answer.attacks, answer.their_save, answer.their_attacks, answer.save)
    return [
        Stage(_("The charge"), [test]),
        Stage(_("The fight"), blows, _bars(answer.rounds, lambda number: _("over in round {number}", number=number))),
        Stage(_("What comes of it"), [], outcome_bars(answer.outcome)),
    ]


def _bombardment(answer: BombardAnswer) -> tuple[str, list[Stage]]:
    chances = {shot: answer.destroyed_by.get(shot, Fraction(0)) for shot in range(1, answer.shots + 1)}
    sentence = _("Down by shot {shots}: {chance}.", shots=answer.shots, chance=percent(chances[answer.shots]))
    first = PreviewRow(_("The first shot rolls one die"), notes_of(answer.modifiers))
    return sentence, [
        Stage(_("What comes of it"), [first], _bars(chances, lambda shot: _("by shot {number}", number=shot)))
    ]


def _fire(answer: BurnAnswer) -> tuple[str, list[Stage]]:
    sentence = _(
        "Fire markers to light it: {lights}. It falls at {falls}, most often on turn {turn} after it is lit.",
        lights=answer.lights_at,
        falls=answer.falls_at,
        turn=max(answer.turns, key=answer.turns.__getitem__),
    )
    return sentence, [
        Stage(_("What comes of it"), [], _bars(answer.turns, lambda turn: _("falls on turn {number}", number=turn)))
    ]


def _spotting(answer: SpotAnswer) -> tuple[str, list[Stage]]:
    farthest = max(answer.by_cover.values()) or 1.0
    bars = [Bar(term("cover", cover), far / farthest, inches(far)) for cover, far in answer.by_cover.items()]
    shifts = [PreviewRow(_("Column shifts"), notes_of(answer.modifiers))] if answer.modifiers else []
    return _("Spotted within {inches}.", inches=inches(answer.distance)), [Stage(_("Spotting"), shifts, bars)]


def row_text(row: PreviewRow) -> str:
    return row.text + (f" ({listed([note.text for note in row.notes])})" if row.notes else "")
