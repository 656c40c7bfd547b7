from dataclasses import fields, is_dataclass, replace

from powderhorn.api import load_scenario, make_bot, play, start_game
from powderhorn.model.fingerprint import fingerprint


def altered(value):
    """Each copy of a value that differs from it in one place."""
    if is_dataclass(value):
        for field in fields(value):
            for other in altered(getattr(value, field.name)):
                yield replace(value, **{field.name: other})
    elif isinstance(value, tuple):
        for i, item in enumerate(value[:2]):
            for other in altered(item):
                yield (*value[:i], other, *value[i + 1 :])
    elif isinstance(value, bool):
        yield not value
    elif value is not None:
        yield value + ("x" if isinstance(value, str) else 0.001 if isinstance(value, float) else 1)


def test_every_field_of_every_event_counts():
    game = start_game(load_scenario("the-ford"), 3)
    bots = {side.id: make_bot("scripted") for side in game.scenario.sides}
    events = [event for events in play(game, bots) for event in events]
    assert {"Moved", "Fired", "Tested"} <= {type(event).__name__ for event in events}
    for event in events:
        assert fingerprint([event]) not in {fingerprint([other]) for other in altered(event)}
