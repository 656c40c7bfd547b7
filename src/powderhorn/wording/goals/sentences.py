"""The sentences that the editor builds conditions and effects from.

`{kind}` is the pick-list of what the sentence says, `{value}` is what it says that of, and `{others}` is its phrases.
A name can't be declined, so another language may put the parts in any order.
"""

from powderhorn.wording.language import N_

COUNTING = N_("{bound} of {value} {kind} {others}")
COUNTING_EACH = N_("of {value} that {kind} {others}")
_PLAIN = N_("{kind} {value} {others}")
_ALONE = "{kind}"

# Each key's line in the pick-list, and its sentence.
CONDITION_SENTENCES = {
    "alive": (N_("are alive"), COUNTING),
    "lost": (N_("are lost"), COUNTING),
    "present": (N_("are in"), COUNTING),
    "left": (N_("have left the table"), COUNTING),
    "alight": (N_("have been set alight"), COUNTING),
    "destroyed": (N_("are destroyed"), COUNTING),
    "held": (N_("are held"), COUNTING),
    "visited": (N_("have been visited"), COUNTING),
    "seen": (N_("are seen by the enemy"), COUNTING),
    "attacked": (N_("have been attacked"), COUNTING),
    "tally": (N_("the tally"), N_("{kind} {value} stands at {bound}")),
    "turn": (N_("it is turn"), N_("{kind} {value} or later")),
    "roll": (N_("a roll succeeds on"), _PLAIN),
    "done": (N_("this goal is achieved"), "{kind}: {value}"),
    "scored": (N_("this side has scored"), "{kind}: {value}"),
    "plot_met": (N_("this side's plot succeeds"), "{kind}: {value}"),
    "weather": (N_("the weather is"), _PLAIN),
    "all": (N_("all of these are so"), _ALONE),
    "any": (N_("any of these is so"), _ALONE),
    "not": (N_("this is not so"), _ALONE),
    "ever": (N_("this has been so at some time"), _ALONE),
    "at_end": (N_("this is so when the game ends"), _ALONE),
}
EFFECT_SENTENCES = {
    "arrive": (N_("bring on"), _PLAIN),
    "remove": (N_("take off as lost"), _PLAIN),
    "weather": (N_("change the weather to"), _PLAIN),
    "score": (N_("give points"), "{kind}: {value} {others}"),
    "end": (N_("end the game"), _ALONE),
    "tally": (N_("add one to the tally"), _PLAIN),
    "give": (N_("hand over"), _PLAIN),
    "wound": (N_("take one figure from"), _PLAIN),
    "test": (N_("force a reaction test on"), _PLAIN),
    "recoil": (N_("drive back"), _PLAIN),
    "stray": (N_("send toward the enemy"), _PLAIN),
    "unload": (N_("unload the weapons of"), _PLAIN),
    "reload": (N_("reload the weapons of"), _PLAIN),
    "delay": (N_("take a card from"), _PLAIN),
    "hurry": (N_("give one more card to"), _PLAIN),
    "reveal": (N_("bring out of hiding"), _PLAIN),
    "kindle": (N_("add to the fire in"), _PLAIN),
    "ignore": (N_("put in disgrace"), _PLAIN),
    "heed": (N_("restore to favour"), _PLAIN),
}
# By the key, or by `kind.key` where one kind has words of its own.
PHRASES = {
    "in": "{value}",
    "by": N_("by {value}"),
    "lost.by": N_("at the hands of {value}"),
    "remove.by": N_("at the hands of {value}"),
    "left.by": N_("taken by {value}"),
    "how": N_("only {value}"),
    "melee_counts": N_("each in melee counting as {value}"),
    "formed": N_("not counting units in flight, or remnants"),
    "through": N_("through {value}"),
    "after": N_("but only once this is so:"),
    "dice": N_("with this many dice: {value}"),
    "plus": N_("plus the tally {value}"),
    "for": N_("to the side {value}"),
    "to": N_("into the hands of {value}"),
    "need": N_("on a roll of {value} or more"),
}
HOW_WORDS = {"shot": N_("by shooting"), "melee": N_("in melee"), "routed": N_("by rout")}
