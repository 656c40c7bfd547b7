"""The page makes each frame of a replay from the changes that it is sent."""

import json

import powderhorn as ph
from powderhorn.app.display.frames import step_of
from powderhorn.formats.record.records import record_text
from powderhorn.routes.route import as_json

FRAMES = """async (key) => {
  const { withFrames } = await import("/static/shared/map/patches.js");
  const { steps } = await (await fetch(`/api/games/${key}/replay`)).json();
  return JSON.stringify(withFrames(steps).map((step) => step.frame));
}"""


def test_every_frame_of_a_whole_game_is_the_servers(page, address):
    game = ph.start_game(ph.load_scenario("watchtower"), 2)
    list(ph.play(game, {side.id: ph.make_bot() for side in game.scenario.sides}))
    page.goto(address)
    key = page.request.post(f"{address}/api/records", data=record_text(game).encode()).json()["id"]
    frames = [step_of(entry)["frame"] for entry in game.history]
    assert json.loads(page.evaluate(FRAMES, key)) == json.loads(as_json(frames))
