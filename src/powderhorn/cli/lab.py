"""The flags of the laboratory's commands. Each imports its work only when it runs."""

from pathlib import Path
from typing import Annotated

import typer

from powderhorn.cli.flags import AsJson, Bots, Forces, Jobs, Options, Scheduler, Seed, Source
from powderhorn.laboratory import USUAL_GAMES, USUAL_GAMES_OF_A_VALUE
from powderhorn.wording.language import N_

Out = Annotated[
    Path | None, typer.Option(metavar="DIR", help=N_("The folder for the report. Default: a new one, here."))
]
Show = Annotated[bool, typer.Option("--open", help=N_("Open the report in your browser."))]
NoStyles = Annotated[bool, typer.Option("--no-styles", help=N_("Don't try the verdict with bold and cautious bots."))]


def simulate(
    source: Source,
    games: Annotated[int, typer.Option(min=1, help=N_("How many games."))] = 100,
    seed: Seed = "0",
    bots: Bots = "scripted",
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    option: Options = None,
    force: Forces = None,
    record: Annotated[Path | None, typer.Option(metavar="DIR", help=N_("Save each game's record here."))] = None,
    as_json: AsJson = False,
) -> None:
    from powderhorn.cli.batches import BatchFlags
    from powderhorn.cli.simulating import run_simulation

    run_simulation(BatchFlags(source, games, seed, bots, jobs, scheduler, option, force, as_json), record)


def campaign(
    source: Annotated[str, typer.Argument(metavar="CAMPAIGN", help=N_("A file, or a bundled campaign's name."))],
    runs: Annotated[int, typer.Option(min=1, help=N_("How many times to play it through."))] = 20,
    seed: Seed = "0",
    bots: Bots = "scripted",
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    from powderhorn.cli.batches import BatchFlags
    from powderhorn.cli.campaigns import run_campaigns

    run_campaigns(BatchFlags(source, runs, seed, bots, jobs, None, None, None, as_json))


def report(
    context: typer.Context,
    source: Source,
    games: Annotated[
        int | None,
        typer.Option(
            min=1,
            help=N_("Games for the verdict. As many again try other styles. Default: up to 400, until it is clear."),
        ),
    ] = None,
    no_styles: NoStyles = False,
    seed: Seed = "0",
    bots: Bots = "scripted",
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    option: Options = None,
    force: Forces = None,
    out: Out = None,
    show: Show = False,
    as_json: AsJson = False,
) -> None:
    _study(context)


def compare(
    context: typer.Context,
    source: Source,
    other: Annotated[str | None, typer.Argument(metavar="[OTHER]", help=N_("The scenario to compare it with."))] = None,
    change: Annotated[
        list[str] | None,
        typer.Option(metavar="K=V", help=N_("What differs in the second, like 'rangers.figures=8'. May be repeated.")),
    ] = None,
    games: Annotated[int, typer.Option(min=1, help=N_("Games of each variant."))] = USUAL_GAMES,
    seed: Seed = "0",
    bots: Bots = "scripted",
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    option: Options = None,
    force: Forces = None,
    out: Out = None,
    show: Show = False,
    as_json: AsJson = False,
) -> None:
    _study(context)


def sweep(
    context: typer.Context,
    source: Source,
    setting: Annotated[
        str, typer.Argument(metavar="SETTING=VALUES", help=N_("Like 'rangers.figures=4..8' or 'turns=4,6,8'."))
    ],
    games: Annotated[
        int, typer.Option(min=1, help=N_("Games of each value. Twice as many confirm the best."))
    ] = USUAL_GAMES_OF_A_VALUE,
    no_styles: NoStyles = False,
    seed: Seed = "0",
    bots: Bots = "scripted",
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    option: Options = None,
    force: Forces = None,
    out: Out = None,
    show: Show = False,
    as_json: AsJson = False,
) -> None:
    _study(context)


def _study(context: typer.Context) -> None:
    from powderhorn.cli.studying import StudyFlags, run_study

    flags = context.params
    if flags["games"] is None:
        flags.update(games=USUAL_GAMES, until_clear=True)
    run_study(str(context.info_name), StudyFlags(**flags))
