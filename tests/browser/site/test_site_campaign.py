"""The solo campaign, in the edition with no server."""


def test_a_solo_campaign_goes_on_to_its_second_battle_with_no_network(visitor, host):
    host.stop()
    visitor.click("#campaigns .title")
    visitor.click("#start .primary")
    visitor.click("#choose")
    visitor.find("body:not([aria-busy]) .unit.going")
    visitor.snap("site-campaign-muster")
    visitor.click("#send")
    visitor.click("#next [data-post].primary")
    game = f"/games/{visitor.game_id()}"

    def resign():
        """The computer may move in between."""
        return "error" not in visitor.ask(f"{game}/proposals", {"kind": "resign", "revision": visitor.revision()})

    visitor.until(resign, "the battle to end")
    visitor.reload("dialog.verdict[open]")
    visitor.click("dialog #season")
    assert "You lost." in visitor.text("#aftermath")
    assert visitor.text("#coming h2").startswith("Battle 2:")
    visitor.find("#coming battle-map svg[aria-label]")
    visitor.snap("site-campaign-aftermath")
