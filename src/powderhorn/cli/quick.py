"""The command that makes a quick battle."""

import json
import secrets
from pathlib import Path

from powderhorn.api import load_scenario, quick_battle
from powderhorn.cli.batches import read_options
from powderhorn.cli.output import print_json, say
from powderhorn.formats.problems import file_error, shown
from powderhorn.formats.text.saving import save_new_text
from powderhorn.formats.text.writing import yaml_text
from powderhorn.generator.battle import nation_of
from powderhorn.generator.chosen_objectives import ANY, read_objectives
from powderhorn.generator.options import QUICK_OPTIONS, turned_on
from powderhorn.wording.language import _
from powderhorn.wording.terms import text_of


def make_battle(
    seed: str | None,
    points: int,
    nations: str,
    objectives: list[str],
    typed: list[str],
    out: Path | None,
    as_json: bool,
) -> None:
    seed = str(secrets.randbelow(1_000_000)) if seed is None else seed
    options = read_options(typed)
    kinds = read_objectives(_in_order(objectives, nations.split(",")))
    battle = quick_battle(seed, points, nations.split(","), options, kinds)
    word = seed if seed.isalnum() else json.dumps(seed, ensure_ascii=not seed.isprintable())
    on = turned_on(options)
    flags = ["--full-game"] if len(on) == len(QUICK_OPTIONS) else [f"--option {key}=yes" for key in on]
    flags += [f"--objectives {','.join(kinds)}"] * (kinds != [ANY, ANY])
    sides = ",".join(map(str.strip, nations.split(",")))
    text = " ".join([f"# powderhorn quick --seed {word} --points {points} --nations {sides}", *flags]) + "\n"
    text += yaml_text(battle)
    if out is not None:
        save_new_text(out, json.dumps(battle, ensure_ascii=False, indent=2) if out.suffix.lower() == ".json" else text)
    if as_json:
        print_json(battle)
    elif out is None:
        say(text.rstrip())
    else:
        scenario = load_scenario(battle)
        say(f"{text_of(scenario, 'name')}. {text_of(scenario, 'summary')}")
        say(_("Saved as {file}. Its seed is {seed}.", file=out, seed=word))


def _in_order(typed: list[str], nations: list[str]) -> list[str]:
    """The objectives by side. Those that name no side go, in their order, to the sides that are left."""
    words = [word for each in typed for word in each.split(",")]
    named: dict[int, str] = {}
    for side, _equals, kind in (word.partition("=") for word in words if "=" in word):
        if (index := _side_meant(side, nations)) in named:
            raise file_error("--objectives", _("The side '{side}' is given two objectives.", side=side))
        named[index] = kind
    ordered = [word for word in words if "=" not in word]
    for index, kind in sorted(named.items()):
        ordered += [ANY] * (index - len(ordered))
        ordered.insert(index, kind)
    return ordered


def _side_meant(typed: str, nations: list[str]) -> int:
    keys = [nation_of(word) for word in nations]
    if keys.count(key := nation_of(typed)) != 1:
        cause = _("'{side}' names neither side, or both. Give the objectives in order.", side=shown(typed))
        raise file_error("--objectives", cause)
    return keys.index(key)
