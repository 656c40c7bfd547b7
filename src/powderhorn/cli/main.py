"""The commands and their flags. Each imports its work only when it runs, so that `--help` is quick."""

import io
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from powderhorn import __version__
from powderhorn.cli import lab, odds
from powderhorn.cli.flags import AsJson, Options, Source
from powderhorn.cli.usage import Command, Group
from powderhorn.wording.language import N_, speaking

DataFolder = Annotated[Path | None, typer.Option(metavar="DIR", help=N_("Where games are kept."))]

app = typer.Typer(cls=Group, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.add_typer(odds.app, name="odds")


@app.callback(
    invoke_without_command=True,
    help=N_("Powderhorn: black-powder skirmishes, refereed. With no command, it opens the table in your browser."),
)
def start(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help=N_("Say which version and build this is."))] = False,
) -> None:
    if version:
        from powderhorn.laboratory.simulate import is_compiled

        print(f"Powderhorn {__version__} ({'compiled' if is_compiled() else 'interpreted'})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve()


@app.command(cls=Command, help=N_("Serve the table to your browser."))
def serve(
    host: Annotated[str, typer.Option(help=N_("The address to listen on."))] = "127.0.0.1",
    port: Annotated[int | None, typer.Option(min=0, max=65535, help=N_("Default: 1757, or the next free one."))] = None,
    data: DataFolder = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help=N_("Don't open the browser."))] = False,
    public_url: Annotated[str | None, typer.Option(metavar="URL", help=N_("Where a reverse proxy offers it."))] = None,
) -> None:
    from powderhorn.cli.serving import run_server

    run_server(host, port, data, not no_browser, public_url)


@app.command(cls=Command, help=N_("Copy the server's games to a file, even while it runs."))
def backup(file: Annotated[Path, typer.Argument(metavar="FILE")], data: DataFolder = None) -> None:
    from powderhorn.cli.serving import run_backup

    run_backup(data, file)


@app.command(cls=Command, help=N_("Put a backup in place of the server's games, which are kept beside it."))
def restore(file: Annotated[Path, typer.Argument(metavar="FILE")], data: DataFolder = None) -> None:
    from powderhorn.cli.serving import run_restore

    run_restore(data, file)


@app.command(cls=Command, help=N_("Build a folder of plain files that plays in a browser, with no server."))
def site(
    out: Annotated[Path, typer.Option(metavar="FOLDER", help=N_("A new or empty folder, or an earlier build."))],
) -> None:
    from powderhorn.site.building.build import build_site
    from powderhorn.wording.language import _, decimal

    size = decimal(build_site(out, lambda text: print(text, file=sys.stderr)) / 1e6, ".1f")
    print(
        _("The site is in {folder}, and takes {size} MB. Put it on any web host that has HTTPS.", folder=out, size=size)
    )


@app.command(cls=Command, help=N_("List the bundled scenarios."))
def scenarios(as_json: AsJson = False) -> None:
    from powderhorn.cli.files import list_scenarios

    list_scenarios(as_json)


@app.command(cls=Command, help=N_("Validate a scenario, a force or a campaign. With --json, print it normalised."))
def check(source: Source, as_json: AsJson = False) -> None:
    from powderhorn.cli.files import check_scenario

    check_scenario(source, as_json)


@app.command(cls=Command, help=N_("Print the JSON Schema of a scenario file, for your text editor."))
def schema() -> None:
    from powderhorn.cli.output import print_json
    from powderhorn.formats.scenario.schema import scenario_schema

    print_json(scenario_schema())


@app.command(cls=Command, help=N_("Make a battle: a table, two forces and their objectives."))
def quick(
    seed: Annotated[
        str | None, typer.Option(help=N_("Any number or word. The same one gives the same battle. Default: a new one."))
    ] = None,
    points: Annotated[int, typer.Option(metavar="N", help=N_("The size of each force."))] = 300,
    nations: Annotated[
        str,
        typer.Option(
            metavar="A,B",
            show_default=False,
            help=N_("Two of 'british', 'french', 'native' and 'american'. Default: the first two."),
        ),
    ] = "british,french",
    objectives: Annotated[
        list[str] | None,
        typer.Option(
            "--objectives",
            "--objective",
            metavar="A,B",
            help=N_("In the order of the nations, like 'raid,defence', or for one of them, like 'french=raid'."),
        ),
    ] = None,
    option: Options = None,
    full_game: Annotated[
        bool,
        typer.Option(
            "--full-game",
            help=N_("Side plots, talents, events, and rolls for the objectives, the weather and the end."),
        ),
    ] = False,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help=N_("Save it in this new file."))] = None,
    as_json: AsJson = False,
) -> None:
    from powderhorn.cli.quick import make_battle

    make_battle(seed, points, nations, objectives or [], ["full_game=yes"] * full_game + (option or []), out, as_json)


@app.command(cls=Command, help=N_("Run drills: positions, loaded dice, and what must come of them."))
def drill(files: Annotated[list[Path], typer.Argument(metavar="FILE...", help=N_("Files of drills."))]) -> None:
    from powderhorn.cli.files import run_drills

    raise typer.Exit(0 if run_drills(files) else 1)


app.command(cls=Command, help=N_("Let bots play a scenario many times, and count who wins."))(lab.simulate)
app.command(cls=Command, help=N_("Is a scenario fair? Let bots play it, and write a report."))(lab.report)
app.command(cls=Command, help=N_("Does a change matter? Play two variants with the same dice."))(lab.compare)
app.command(cls=Command, help=N_("Try several values of a setting, and find the one nearest to even."))(lab.sweep)
app.command(cls=Command, help=N_("Let bots play a campaign many times, and count who wins."))(lab.campaign)


@app.command(cls=Command, help=N_("Tell a recorded game."))
def replay(record: Annotated[Path, typer.Argument(metavar="RECORD")], as_json: AsJson = False) -> None:
    from powderhorn.cli.files import tell_record

    tell_record(record, as_json)


def _language() -> str:
    names = ("POWDERHORN_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    return next((os.environ[name][:2].lower() for name in names if os.environ.get(name)), None) or _system_language()


def _system_language() -> str:
    """Windows sets none of those variables."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "en")[:2]
    return "en"


def main() -> None:
    try:
        run()
    except KeyboardInterrupt:
        sys.exit(130)


def run(arguments: list[str] | None = None) -> None:
    """Bad input exits with 2 and one plain message."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows would otherwise choke on ″ and Russian
            stream.reconfigure(encoding="utf-8", errors="replace")
    with speaking(_language()):
        try:
            app(arguments, prog_name="powderhorn")
        except Exception as error:
            from powderhorn.formats.problems import FileError
            from powderhorn.model.errors import InputError
            from powderhorn.wording.refusals import unknown_text

            if not isinstance(error, (FileError, InputError)):
                raise
            print(error if isinstance(error, FileError) else unknown_text(error), file=sys.stderr)
            sys.exit(2)
