"""The sides and the words that several roles share."""

from dataclasses import replace

from ..abilities import NO_LIMITS, Ability, Limits
from ..effects import Block, Check, Shoot
from ..role import Power, Side
from ..teams import Team, Win
from ..wording import Call, PowerWords, SideWords, YesNo, pgettext
from ..wording import gettext_noop as _

SHOOTING = PowerWords(
    icon="crosshair",
    ask=_("Whom do you shoot?"),
    button=_("Shoot %(player)s"),
    done=_("You aimed at %(player)s"),
    tap=_("Your tap aims your shot at another player."),
    deed=_("Aims at %(target)s"),
    entry=_("Enter their shot"),
    log=_("%(player)s aimed at %(target)s."),
    log_no_one=_("%(player)s aimed at no one."),
    told=_("%(seat)s aims at %(target)s."),
)

CHECKING = PowerWords(
    icon="search",
    ask=_("Whom do you check?"),
    button=_("Check %(player)s"),
    done=_("You checked %(player)s"),
    tap=_("Your tap checks another player. The answer is here in the morning."),
    deed=_("Checks %(target)s"),
    entry=_("Enter their check"),
    log=_("%(player)s checked %(target)s."),
    log_no_one=_("%(player)s checked no one."),
    told=_("%(seat)s checks %(target)s."),
    no_result=_("The check of %(player)s gave no result."),
)

BLOCKING = PowerWords(
    icon="ban",
    ask=_("Whom do you block?"),
    button=_("Block %(player)s"),
    done=_("You blocked %(player)s"),
    tap=_("Your tap cancels the action of another player. Never the same one two nights running."),
    deed=_("Visits %(target)s"),
    entry=_("Enter their visit"),
    log=_("%(player)s blocked %(target)s."),
    log_no_one=_("%(player)s blocked no one."),
    told=_("%(seat)s blocks %(target)s."),
    worked=_("A block cancels the action of %(player)s."),
)

CHECK_FOR_MAFIA = Power(Ability("check", (Check(side="mafia"),), "unchecked"), CHECKING)
BLOCK = Ability("block", (Block(),), "suspect", Limits(own_seat=0, twice_running=False))

TOWN = Side(
    Team("town", Win(outlasts=("mafia", "maniac"))),
    SideWords(
        name=pgettext("side", "Town"),
        icon="heart",
        colour="red",
        tally=_("Wins for the town"),
        aim=_("You win when every killer is out of the game."),
        wins=_("The town wins"),
        told_wins=_("The town wins."),
    ),
)

MAFIA = Side(
    Team("mafia", Win(parity=True), knows_each_other=True, chat="black"),
    SideWords(
        name=pgettext("side", "Mafia"),
        icon="spade",
        colour="black",
        tally=_("Wins for the Mafia"),
        aim=_("You win by killing until your team controls the vote."),
        wins=_("The Mafia win"),
        told_wins=_("The Mafia win."),
        call=Call(
            title=_("The Mafia wake"),
            wake=_("Mafia, wake up. Agree on your victim."),
            sleep=_("Mafia, go to sleep."),
            hint=_("The Mafia choose a victim, and the Don has the last word. With no target they shoot at random."),
        ),
        found=YesNo(_("%(player)s is Mafia."), _("%(player)s is not Mafia.")),
        members=_("The black team: %(team)s."),
        together=_("The Mafia together"),
        chat=_("Black team"),
        chat_prompt=_("Write to the black team"),
    ),
    powers=(
        Power(
            Ability("shoot", (Shoot(must_fire=True),), "threat", NO_LIMITS),
            replace(
                SHOOTING,
                tap=_("Your tap aims the Mafia's shot. You cannot aim at your own team."),
                shot=_("The Mafia shot at %(target)s."),
                blind_shot=_("The Mafia shot blind, at %(target)s."),
            ),
        ),
    ),
)

ALONE = Side(
    Team("alone"),
    SideWords(
        name=pgettext("side", "On their own"),
        icon="star",
        colour="teal",
        tally=_("Wins on their own"),
        aim=_("You are on nobody's side, and have a goal of your own."),
        wins=_("A player wins on their own"),
    ),
)
