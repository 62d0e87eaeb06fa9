"""The bots' stock of remarks, strongest ground first.

`name` is the speaker's opponent, and `other` the player whom the ground concerns.
"""

from typing import Literal

from games.engine.text import Phrase
from games.engine.text import phrase as _

Ground = Literal[
    "shielded_a_spy",
    "accused_an_innocent",
    "accused_by_a_target",
    "voted_out_an_innocent",
    "went_for_me",
    "i_was_targeted",
    "i_hunted_a_spy",
    "a_spy_accused_me",
    "i_spared_an_innocent",
    "nothing",
]

CHARGES: dict[Ground, tuple[Phrase, ...]] = {
    "shielded_a_spy": (
        _("%(name)s voted to keep %(other)s, who turned out to be a Spy."),
        _("%(other)s was a Spy, and %(name)s voted no. Why?"),
        _("I haven’t forgotten who stood by the Spy %(other)s. It was %(name)s."),
    ),
    "accused_an_innocent": (
        _("%(name)s accused %(other)s, who we now know was no Spy."),
        _("%(other)s was innocent, and %(name)s brought the charge."),
        _("Who pointed at poor, innocent %(other)s? %(name)s did."),
    ),
    "accused_by_a_target": (
        _("%(other)s accused %(name)s, and the Spies have gone for %(other)s. Coincidence?"),
        _("The Spies wanted %(other)s gone, and %(other)s had an eye on %(name)s."),
        _("%(other)s, a target of the Spies, accused %(name)s. So do I."),
    ),
    "voted_out_an_innocent": (
        _("%(name)s voted to deport %(other)s, who was no Spy."),
        _("%(other)s was innocent, and %(name)s voted yes all the same."),
        _("I keep coming back to %(name)s voting to deport innocent %(other)s."),
    ),
    "went_for_me": (
        _("%(name)s tried to have me deported, and I wonder why."),
        _("%(name)s went for me, so let’s have a look at %(name)s."),
        _("You wanted me out, %(name)s. Now it’s your turn to explain."),
    ),
    "nothing": (
        _("It’s only a hunch, but I don’t trust %(name)s."),
        _("I have no proof, just a bad feeling about %(name)s."),
        _("Call it a guess: %(name)s."),
        _("We have to pick somebody, and my instinct says %(name)s."),
    ),
}

DEFENCES: dict[Ground, tuple[Phrase, ...]] = {
    "i_was_targeted": (
        _("The Spies tried to deport me, %(name)s. They can’t pick their own."),
        _("I was the Spies’ target, remember? That clears me."),
        _("Only the Diplomat saved me from the Spies. How could I be one?"),
    ),
    "i_hunted_a_spy": (
        _("I went after %(other)s, who was a Spy. Would an ally do that?"),
        _("Check the record, %(name)s: I wanted the Spy %(other)s out."),
        _("I was right about %(other)s being a Spy, and this is my thanks?"),
    ),
    "a_spy_accused_me": (
        _("%(other)s accused me too, and %(other)s was a Spy."),
        _("The Spy %(other)s wanted me gone. Think about that, %(name)s."),
        _("I’ve been accused before: by %(other)s, a Spy."),
    ),
    "shielded_a_spy": (
        _("This from %(name)s, who voted to keep the Spy %(other)s?"),
        _("Before you vote, ask why %(name)s stood by %(other)s, a Spy."),
        _("%(name)s voted to spare %(other)s, a Spy, and now points at me."),
    ),
    "accused_an_innocent": (
        _("%(name)s accused %(other)s too, and was wrong."),
        _("First %(other)s, who was innocent, and now me? Really, %(name)s?"),
        _("%(name)s said the same of %(other)s, who was no Spy."),
    ),
    "i_spared_an_innocent": (
        _("I voted to keep %(other)s, who was innocent. Would a Spy?"),
        _("I stood by %(other)s, and I was right to."),
        _("%(other)s was no Spy, and I voted no. Do the same for me."),
    ),
    "nothing": (
        _("I can’t prove a thing, %(name)s. I can only ask you all to vote no."),
        _("Why me, %(name)s? Think twice, everyone."),
        _("It’s only a hunch, but I’d look at %(name)s instead."),
        _("All I have is my word. Don’t rush this vote."),
    ),
}
