"""A damaged file is either still usable, or refused with a place and a cause. Nothing else is ever raised."""

from pathlib import Path
from random import Random

from mutation import mutate_data, mutate_text

from powderhorn import FileError, load_scenario, make_bot, play, start_game
from powderhorn.formats.drills import BUNDLED_DRILLS, build_drill
from powderhorn.formats.kinds import only_document
from powderhorn.formats.problems import Report
from powderhorn.formats.rulebook.tables import bundled_tables
from powderhorn.formats.scenario.loading import normal_form, scenario_from
from powderhorn.formats.text.reading import Document, parse_documents, read_documents
from powderhorn.laboratory.drill import run_drill

TESTS = Path(__file__).parent.parent
TEXT = (TESTS / "formats" / "samples" / "everything.yaml").read_text(encoding="utf-8")
DATA = parse_documents(TEXT, "")[0].data


def refusals(use, count):
    """Tries `count` mutants, of which some must be used and some refused."""
    problems, refused = [], 0
    for seed in range(count):
        try:
            use(Random(seed))
        except FileError as error:
            problems += error.problems
            refused += 1
    assert 0 < refused < count
    return problems


def plays_as_its_normal_form(data):
    scenario = load_scenario(data)
    assert load_scenario(normal_form(scenario)).source == scenario.source
    game = start_game(scenario, 1)
    list(play(game, {side.id: make_bot("random") for side in scenario.sides}))
    assert game.verdict is not None


def test_mutated_text():
    problems = refusals(lambda r: scenario_from(only_document(parse_documents(mutate_text(TEXT, r), "f"))), 40)
    assert all(problem.file == "f" and problem.line and "\n" not in problem.cause for problem in problems)


def test_mutated_scenarios():
    assert all(problem.cause for problem in refusals(lambda r: plays_as_its_normal_form(mutate_data(DATA, r)), 80))


def test_mutated_house_rules():
    base = read_documents(TESTS / "formats" / "samples" / "watchtower.yaml")[0].data

    def use(random):
        plays_as_its_normal_form({**base, "turns": 1, "house_rules": mutate_data(bundled_tables(), random)})

    assert all(problem.cause for problem in refusals(use, 30))


def test_mutated_drills():
    drills = [document.data for document in read_documents(BUNDLED_DRILLS / "guns.yaml")]

    def use(random):
        run_drill(build_drill(Document(mutate_data(random.choice(drills), random), Report("f"))))

    assert all(problem.file == "f" for problem in refusals(use, 150))
