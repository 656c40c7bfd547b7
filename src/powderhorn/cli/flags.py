"""The arguments and flags that several commands share."""

from typing import Annotated

import typer

from powderhorn.wording.language import N_

Source = Annotated[str, typer.Argument(metavar="SCENARIO", help=N_("A file, or a bundled scenario's name."))]
AsJson = Annotated[bool, typer.Option("--json", help=N_("Print one JSON value and nothing else."))]
Seed = Annotated[
    str, typer.Option(help=N_("Any number or word. The same one gives the same dice, and so the same games."))
]
Bots = Annotated[
    str,
    typer.Option(
        metavar="A,B",
        help=N_(
            "In the order of the sides: 'scripted', 'bold', 'cautious', 'search', 'novice', 'random', "
            "or a bot of your own as 'file.py:Class' or 'module:Class'."
        ),
    ),
]
Jobs = Annotated[int | None, typer.Option(min=1, help=N_("Processes. Default: one for each core."))]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help=N_("Play on this Dask scheduler's workers."))]
Forces = Annotated[
    list[str] | None,
    typer.Option(metavar="SIDE=FILE", help=N_("Play this force in place of a side's units. May be repeated.")),
]
Options = Annotated[list[str] | None, typer.Option(metavar="K=V", help=N_("A rule option. May be repeated."))]
