"""What a study comes to: its headline, its summary and its caveat."""

from powderhorn.wording.laboratory import (
    Data,
    is_mixed,
    pairing,
    percent,
    shift,
    side_name,
    span,
    stopped_text,
    verdict_line,
)
from powderhorn.wording.language import N_, _, decimal, ngettext
from powderhorn.wording.settings import bot_name

_MEANINGS = {
    "fair": N_("All of that is between {least} and {most}, which counts as fair."),
    "leans": N_("That lead is more than luck, but it may be a small one: up to {most} still counts as fair."),
    "unfair": N_("All of that is above {most}, the most that counts as fair."),
    "unsure": N_("That could be an even game or an uneven one. More games would tell."),
    "drawn": N_(
        "But with over a third of the games drawn, that says little about fairness. "
        "The objectives may be too hard to reach in the time: try more turns, or start the sides nearer."
    ),
}
_MANY = 1 / 3  # of the games: so many early wins deserve a word
_LITTLE = 0.1  # of the share
_ENOUGH = 20  # games, before a unit is said to miss the fight


def _score_of(found: Data, trial: Data, side: str) -> Data:
    score: Data = trial["score"]
    if side == found["sides"][0]["id"]:
        return score
    return {"share": 1 - score["share"], "low": 1 - score["high"], "high": 1 - score["low"]}


def _balance(found: Data, trial: Data) -> str:
    first, second = found["sides"]
    ahead = first if trial["score"]["share"] >= 0.5 else second
    score = _score_of(found, trial, ahead["id"])
    least, most = map(percent, found["fair"])
    counted = ngettext(
        "In {n} game, {first} won {won} and {second} {lost}, with {drawn} drawn.",
        "In {n} games, {first} won {won} and {second} {lost}, with {drawn} drawn.",
        trial["games"],
        first=first["name"],
        second=second["name"],
        won=percent(trial["wins"][first["id"]]["share"]),
        lost=percent(trial["wins"][second["id"]]["share"]),
        drawn=percent(trial["draws"]["share"]),
    )
    likely = _(
        "Counting a draw as half a win, the true share for {side} is very likely from {low} to {high}.",
        side=ahead["name"],
        low=percent(score["low"]),
        high=percent(score["high"]),
    )
    told = [counted, likely, _(_MEANINGS[trial["verdict"]], least=least, most=most)]
    if trial["verdict"] == "fair" and trial["favours"]:
        told.append(_("There is a slight but real edge for {side}.", side=ahead["name"]))
    return " ".join(told)


def _styles(found: Data) -> str:
    styles = found.get("styles")
    if styles is None:
        return _("Other styles of play were not tried, and might give another answer.")
    if styles["verdict"] == "holds":
        return _("The verdict holds across the bots' styles: bold and cautious play each give the same answer.")
    if styles["verdict"] == "depends":
        tried = [trial for trial in styles["trials"] if trial["overturns"]]
        for trial in tried:
            if (trial["verdict"] == "drawn") != (found["trials"][0]["verdict"] == "drawn"):
                return _(
                    "The answer depends on the style of play. With other bots "
                    "({bots}), {share} of the games are drawn ({span}).",
                    bots=pairing(found, trial["bots"]),
                    share=percent(trial["draws"]["share"]),
                    span=span(trial["draws"]),
                )
        trial = max(tried, key=lambda each: abs(each["score"]["share"] - found["trials"][0]["score"]["share"]))
        side = found["sides"][found["trials"][0]["score"]["share"] < 0.5]  # the one that the verdict spoke of
        score = _score_of(found, trial, side["id"])
        return _(
            "The answer depends on the style of play. With other bots "
            "({bots}), the share for {side} is {share} ({span}).",
            bots=pairing(found, trial["bots"]),
            side=side["name"],
            share=percent(score["share"]),
            span=span(score),
        )
    if found["trials"][0]["verdict"] == "unsure":
        return _("Bold and cautious play were tried too, and showed nothing clearly different.")
    return _(
        "Neither bold nor cautious play overturned the verdict, "
        "though it would take more games to prove it for each style."
    )


def _remarks(trial: Data) -> str:
    early = trial["decided_by_turn_2"]
    told = [
        _(
            "Turns in an average game: {mean}, of {limit} allowed. Decided by turn 2: {share} ({span}).",
            mean=decimal(trial["turns"]["mean"], ".1f"),
            limit=trial["turns"]["limit"],
            share=percent(early["share"]),
            span=span(early),
        )
    ]
    if early["low"] > _MANY and trial["turns"]["limit"] > 2:
        told.append(_("That is a great many games over almost before they begin."))
    absent = [unit["name"] for unit in trial["units"] if unit["fighter"] and unit["fought"]["high"] < 0.5]
    if absent and trial["games"] >= _ENOUGH:
        told.append(_("In most games these never get to fight: {units}.", units=", ".join(absent)))
    return " ".join(told)


def _goals(found: Data, trial: Data) -> list[str]:
    """How often each scored, and what that means for the verdict."""
    goals = [goal for goal in trial["goals"] if not goal["plot"]]

    def named(chosen: list[Data]) -> str:
        return "; ".join(f"{goal['name']} ({side_name(found, goal['side'])})" for goal in chosen)

    rates = "; ".join(f"{named([goal])} {percent(goal['share'])}" for goal in goals)
    told = [_("How often each goal scored: {rates}.", rates=rates)] if goals else []
    missed = [goal for goal in goals if goal["wanted"] and not goal["count"] and trial["games"] >= _ENOUGH]
    if untried := named([goal for goal in missed if goal["attempted"] == 0]):
        told.append(_("The verdict takes no account of what the bots never attempted: {goals}.", goals=untried))
    if failed := named([goal for goal in missed if goal["attempted"]]):
        told.append(_("What the bots tried and never met may be out of reach: {goals}.", goals=failed))
    return [" ".join(told)] if told else []


def _report(found: Data) -> tuple[str, list[str]]:
    [trial] = found["trials"]
    balance = _balance(found, trial)
    if found["cleared"]:
        balance += " " + _("The answer was clear by then, so no more games were played. The range allows for that.")
    return verdict_line(found, trial), [balance, _styles(found), *_goals(found, trial), _remarks(trial)]


def _other_differences(found: Data) -> list[str]:
    """Those that are more than luck, apart from who wins."""

    def shares(key: str) -> dict[str, str]:
        return {name: percent(trial[key]["share"]) for name, trial in zip("ab", found["trials"], strict=True)}

    a, b = (decimal(trial["turns"]["mean"], ".1f") for trial in found["trials"])
    sentences = {
        "turns": _("Turns in an average game: {a} in A, {b} in B.", a=a, b=b),
        "decided_by_turn_2": _("Decided by turn 2: {a} in A, {b} in B.", **shares("decided_by_turn_2")),
        "draws": _("Drawn: {a} in A, {b} in B.", **shares("draws")),
    }
    real = [text for key, text in sentences.items() if found["differences"][key]["real"]]
    return [" ".join([_("These differences are more than luck."), *real])] if real else []


def _comparison(found: Data) -> tuple[str, list[str]]:
    before, after = found["trials"]
    each = f"A — {verdict_line(found, before)} B — {verdict_line(found, after)}"
    already = [_("The scenario already has {setting}.", setting=name) for name in found["already"].values()]
    if found["identical"]:
        nothing = already and len(already) == len(found["changes"])
        headline = _("Nothing was changed.") if nothing else _("No difference at all.")
        return headline, [*already, _("Every game went exactly the same way in both."), each, _styles(found)]
    others = _other_differences(found)
    change = found["differences"]["score"]
    gains = change["mean"] >= 0
    side = found["sides"][not gains]
    low, high = (change["low"], change["high"]) if gains else (-change["high"], -change["low"])
    moved = _(
        "Counting a draw as half a win, the share for {side} is {before} in A and {after} in B. "
        "The true change is very likely from {low} to {high} percentage points.",
        side=side["name"],
        before=percent(_score_of(found, before, side["id"])["share"]),
        after=percent(_score_of(found, after, side["id"])["share"]),
        low=shift(100 * low),
        high=shift(100 * high),
    )
    if change["real"]:
        headline = _("A real difference: B is better for {side}.", side=side["name"])
        meaning = _("That is more than luck.")
    else:
        headline = _("No difference was shown in who wins.")
        if others:
            headline = _("No difference was shown in who wins, but the games go differently.")
        meaning = _("Luck alone could give that. If there is a difference, it would take more games to find.")
        if max(-low, high) < _LITTLE / 2:
            meaning = _("Luck alone could give that, and any real difference is small.")
    paired = _(
        "Both were played with the same dice. Pairs of games: {pairs}; with another result in B: {changed}.",
        pairs=before["games"],
        changed=change["ups"] + change["downs"],
    )
    return headline, [*already, f"{moved} {meaning}", *others, paired, each, _styles(found)]


def _sweep(found: Data) -> tuple[str, list[str]]:
    sweep = found["sweep"]
    steps = sweep["steps"]
    best = next(step for step in steps if step["value"] == sweep["nearest"])
    named = f"{sweep['name']} = {best['label']}"
    told = [
        _(
            "Values tried: {values}, with the same dice. Games with each: {games}.",
            values=len(steps),
            games=best["games"],
        )
    ]
    change = found["differences"]["score"]
    drawn = [step["label"] for step in steps if step["verdict"] == "drawn"]
    favoured = {step["favours"] for step in steps}
    if len(favoured) == 1 and None not in favoured:
        told.append(
            _(
                "Every one of them favours {side}: try other values, or another setting.",
                side=side_name(found, best["favours"]),
            )
        )
    elif max(-change["low"], change["high"]) < _LITTLE and not (sweep["tied"] or drawn):
        told.append(_("The first and the last come out much the same, so this setting may matter little."))
    none_nearest = None
    if len(drawn) == len(steps):
        none_nearest = _("Every value leaves too many draws.")
    elif sweep["tied"]:
        none_nearest = _("This setting made no difference in who wins: {setting}.", setting=sweep["name"])
    elif drawn:
        told.append(_("Passed over, with more than a third of their games drawn: {values}.", values=", ".join(drawn)))
    if not found["trials"]:
        if none_nearest:
            return none_nearest, [" ".join(told), _("None of them was tried with new dice."), _styles(found)]
        unconfirmed = _("It was not tried with new dice, so it may have come nearest by luck.")
        return _("Nearest to even so far: {setting}.", setting=named), [" ".join(told), unconfirmed, _styles(found)]
    [trial] = found["trials"]
    headline = _("Nearest to even: {setting}.", setting=named)
    if none_nearest:
        headline, fresh = none_nearest, _("One of them was played again with new dice: {setting}.", setting=named)
    elif trial["verdict"] == "fair":
        fresh = _("Games with new dice confirm that it is fair.")
    elif trial["verdict"] == "unsure":
        fresh = _("Games with new dice neither confirm nor deny that it is fair.")
    elif trial["verdict"] == "drawn":
        headline = _("Nearest to even, but with too many draws: {setting}.", setting=named)
        fresh = _("Games with new dice do not confirm it: too many are drawn.")
    else:
        headline = _("Nearest to even, but not even: {setting}.", setting=named)
        fresh = _(
            "Games with new dice do not confirm it as even: it still favours {side}.",
            side=side_name(found, trial["favours"]),
        )
    return headline, [
        " ".join(told),
        " ".join([fresh, _balance(found, trial)]),
        _styles(found),
        *_goals(found, trial),
        _remarks(trial),
    ]


def conclusions(found: Data) -> Data:
    """The `headline`, the paragraphs of the `summary`, and the `caveat` that bots played."""
    headline, summary = {"report": _report, "compare": _comparison, "sweep": _sweep}[found["question"]](found)
    if found["stopped"]:
        summary.insert(0, " ".join(filter(None, [stopped_text(found["games"], found["planned"]), found["failure"]])))
    bot = next(iter(found["bots"].values()))
    if is_mixed(found["bots"]):
        headline += " " + _("This measures the bots as well as the scenario.")
        who = _("The sides had different bots ({bots}).", bots=pairing(found, found["bots"]))
    elif bot == "scripted":
        who = _("Both sides had the standard bot, which is neither bold nor cautious.")
    else:
        who = _("Both sides had the same bot: {bot}.", bot=bot_name(bot))
    caveat = _(
        "Bots played these games, not people. People will find plans that bots miss, so take this as a first playtest."
    )
    return {"headline": headline, "summary": summary, "caveat": f"{caveat} {who}"}
