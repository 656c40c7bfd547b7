"""The flags of the laboratory's commands. Each imports its work only when it runs."""

from pathlib import Path
from typing import Annotated

import typer

from powderhorn.cli.flags import AsJson, Bots, Jobs, Options, Scheduler, Seed, Source
from powderhorn.wording.language import N_

Out = Annotated[
    Path | None, typer.Option(metavar="DIR", help=N_("The folder for the report. Default: a new one, here."))
]
Show = Annotated[bool, typer.Option("--open", help=N_("Open the report in your browser."))]
NoStyles = Annotated[bool, typer.Option("--no-styles", help=N_("Don't try the verdict with bold and cautious bots."))]


def report(
    source: Source,
    games: Annotated[int, typer.Option(min=1, help=N_("Games for the verdict. As many again try other styles."))] = 400,
    no_styles: NoStyles = False,
    seed: Seed = "0",
    bots: Bots = "scripted",
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    option: Options = None,
    out: Out = None,
    show: Show = False,
    as_json: AsJson = False,
) -> None:
    from powderhorn.cli.batches import Crew, read_source
    from powderhorn.cli.studying import Delivery, conduct, read_terms
    from powderhorn.laboratory.studies import FairnessStudy

    study = FairnessStudy(read_source(source, option or []), read_terms(games, bots, seed, not no_styles))
    conduct(study, Crew(jobs, scheduler), Delivery(source, out, show, as_json))


def compare(
    source: Source,
    other: Annotated[str | None, typer.Argument(metavar="[OTHER]", help=N_("The scenario to compare it with."))] = None,
    change: Annotated[
        list[str] | None,
        typer.Option(metavar="K=V", help=N_("What differs in the second, like 'rangers.figures=8'. May be repeated.")),
    ] = None,
    games: Annotated[int, typer.Option(min=1, help=N_("Games of each variant."))] = 400,
    seed: Seed = "0",
    bots: Bots = "scripted",
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    option: Options = None,
    out: Out = None,
    show: Show = False,
    as_json: AsJson = False,
) -> None:
    from powderhorn.cli.batches import Crew, read_source
    from powderhorn.cli.studying import Delivery, conduct, read_terms, read_variant
    from powderhorn.laboratory.studies import ComparisonStudy

    scenario = read_source(source, option or [])
    variant = read_variant(scenario, None if other is None else read_source(other, option or []), change or [])
    study = ComparisonStudy(scenario, variant, read_terms(games, bots, seed))
    conduct(study, Crew(jobs, scheduler), Delivery(source, out, show, as_json, other))


def sweep(
    source: Source,
    setting: Annotated[
        str, typer.Argument(metavar="SETTING=VALUES", help=N_("Like 'rangers.figures=4..8' or 'turns=4,6,8'."))
    ],
    games: Annotated[int, typer.Option(min=1, help=N_("Games of each value. Twice as many confirm the best."))] = 200,
    no_styles: NoStyles = False,
    seed: Seed = "0",
    bots: Bots = "scripted",
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    option: Options = None,
    out: Out = None,
    show: Show = False,
    as_json: AsJson = False,
) -> None:
    from powderhorn.cli.batches import Crew, read_source
    from powderhorn.cli.studying import Delivery, conduct, read_terms
    from powderhorn.laboratory.studies import SweepStudy
    from powderhorn.laboratory.variants import read_setting, read_values

    key, values = read_setting(setting)
    terms = read_terms(games, bots, seed, not no_styles)
    study = SweepStudy(read_source(source, option or []), key, read_values(values), terms)
    conduct(study, Crew(jobs, scheduler), Delivery(source, out, show, as_json))
