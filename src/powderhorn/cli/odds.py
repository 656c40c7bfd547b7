"""The `odds` commands."""

from typing import Annotated

import typer

from powderhorn.cli.flags import AsJson, Options
from powderhorn.cli.usage import Command, Group
from powderhorn.wording.language import N_

app = typer.Typer(
    cls=Group, rich_markup_mode=None, help=N_("Exact chances of a shot, a melee, a bombardment or a fire.")
)
_BAR = 24  # characters


def _option(text: str, metavar: str | None = None) -> object:
    return typer.Option(help=text, metavar=metavar)


def _flag(name: str, text: str) -> object:
    return typer.Option(name, help=text)


Unit = Annotated[str, _option(N_("A profile and its figures, like regulars:8, or dragoons:4:lance."), "PROFILE:N")]
Cover = Annotated[str, _option(N_("none, light, dense or heavy."))]
Material = Annotated[str, _option(N_("wood, reinforced or stone."))]
Officer = Annotated[bool, _flag("--officer", N_("The target has an officer near."))]
TargetLine = Annotated[bool, _flag("--target-line", N_("The target is in a firing line."))]
InCover = Annotated[bool, _flag("--in-cover", N_("All the target stands in an area of cover."))]
Rules = Annotated[str | None, _option(N_("Follow this scenario's house rules."), "SCENARIO")]


@app.command(cls=Command, help=N_("A unit's fire, through its losses to the reaction."))
def shoot(
    context: typer.Context,
    shooter: Unit,
    target: Unit,
    range: Annotated[str, _option(N_("From base to base."), "INCHES")],
    weapon: Annotated[str | None, _option(N_("A weapon or a gun. Default: the profile's first."))] = None,
    cover: Cover = "none",
    canister: Annotated[bool, _flag("--canister", N_("The gun fires canister."))] = False,
    caught: Annotated[int, _option(N_("Figures in a grenade's blast, or in a ball's path."))] = 1,
    volley: Annotated[bool, _flag("--volley", N_("A whole firing line fires."))] = False,
    target_line: TargetLine = False,
    officer: Officer = False,
    in_cover: InCover = False,
    unseen: Annotated[bool, _flag("--unseen", N_("The target has no sight of the shooters."))] = False,
    scenario: Rules = None,
    option: Options = None,
    as_json: AsJson = False,
) -> None:
    _answer("shoot", context)


@app.command(cls=Command, help=N_("A charge, and the melee to its end."))
def melee(
    context: typer.Context,
    attacker: Unit,
    defender: Unit,
    obstacle: Annotated[bool, _flag("--obstacle", N_("The charge is across an obstacle."))] = False,
    slowed: Annotated[bool, _flag("--slowed", N_("The chargers were slowed by the ground."))] = False,
    frontage: Annotated[int | None, _option(N_("Through an opening: the most that fight on a side."))] = None,
    contact: Annotated[int | None, _option(N_("Chargers in contact. Default: all."))] = None,
    attacker_officer: Annotated[bool, _flag("--attacker-officer", N_("The chargers have an officer near."))] = False,
    officer: Officer = False,
    target_line: TargetLine = False,
    in_cover: InCover = False,
    scenario: Rules = None,
    option: Options = None,
    as_json: AsJson = False,
) -> None:
    _answer("melee", context)


@app.command(cls=Command, help=N_("How soon artillery brings a building down."))
def bombard(
    context: typer.Context,
    gun: Annotated[str, _option(N_("light or heavy."))] = "light",
    material: Material = "wood",
    shots: Annotated[int, _option(N_("How many shots."))] = 6,
    bonus: Annotated[int, _option(N_("The bonus from earlier damage."))] = 0,
    scenario: Rules = None,
    option: Options = None,
    as_json: AsJson = False,
) -> None:
    _answer("bombard", context)


@app.command(cls=Command, help=N_("What lights a building, and how soon it then falls."))
def burn(
    context: typer.Context,
    size: Annotated[int, _option(N_("1, 2 or 3."))] = 2,
    material: Material = "wood",
    scenario: Rules = None,
    option: Options = None,
    as_json: AsJson = False,
) -> None:
    _answer("burn", context)


@app.command(cls=Command, help=N_("At what distance a figure is spotted."))
def spot(
    context: typer.Context,
    target: Unit,
    cover: Cover = "none",
    weather: Annotated[str | None, _option(N_("Default: the scenario's, or clear."))] = None,
    smoke: Annotated[bool, _flag("--smoke", N_("It carries a reload marker."))] = False,
    large: Annotated[bool, _flag("--large", N_("It is in a boat, or at its gun."))] = False,
    hidden: Annotated[bool, _flag("--hidden", N_("It is a hidden marker."))] = False,
    thicket: Annotated[bool, _flag("--thicket", N_("The line runs deep through dense cover."))] = False,
    scenario: Rules = None,
    option: Options = None,
    as_json: AsJson = False,
) -> None:
    _answer("spot", context)


def _answer(question: str, context: typer.Context) -> None:
    from powderhorn.api import ask_odds, load_scenario
    from powderhorn.cli.batches import read_options
    from powderhorn.cli.output import print_json, say
    from powderhorn.formats.questions import answer_data, usual_rules
    from powderhorn.wording.odds import row_text, worded

    facts = dict(context.params)
    source, options, as_json = facts.pop("scenario"), read_options(facts.pop("option")), facts.pop("as_json")
    answer = ask_odds(question, usual_rules(options) if source is None else load_scenario(source, options), **facts)
    if as_json:
        print_json(answer_data(answer))
        return
    sentence, stages = worded(answer)
    say(sentence)
    for stage in stages:
        say(f"\n{stage.title}")
        for row in stage.rows:
            say(f"  {row_text(row)}")
        width = max((len(bar.label) for bar in stage.bars), default=0)
        for bar in stage.bars:
            say(f"  {bar.label:<{width}} {bar.text:>7} {'█' * round(bar.share * _BAR)}".rstrip())
