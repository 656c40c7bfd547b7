"""The command that makes a quick battle."""

import json
import secrets
from pathlib import Path

from powderhorn.api import load_scenario, quick_battle
from powderhorn.cli.batches import read_options
from powderhorn.cli.output import print_json, say
from powderhorn.formats.text.saving import save_new_text
from powderhorn.formats.text.writing import yaml_text
from powderhorn.generator.options import QUICK_OPTIONS, turned_on
from powderhorn.wording.language import _
from powderhorn.wording.terms import text_of


def make_battle(seed: str | None, points: int, nations: str, typed: list[str], out: Path | None, as_json: bool) -> None:
    seed = str(secrets.randbelow(1_000_000)) if seed is None else seed
    options = read_options(typed)
    battle = quick_battle(seed, points, nations.split(","), options)
    word = seed if seed.isalnum() else json.dumps(seed, ensure_ascii=not seed.isprintable())
    on = turned_on(options)
    flags = ["--full-game"] if len(on) == len(QUICK_OPTIONS) else [f"--option {key}=yes" for key in on]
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
