"""Twelve players, six night steps and a Maniac."""

from __future__ import annotations

from msgspec.structs import replace

from ..abilities import Limits
from ..roles import SIDES, role_of
from ..rules import Day, Night, NightStep, Rules, Setting, Settings, Variant, Vote, switch
from ..teams import Win
from ..wording import VariantWords, pgettext
from ..wording import gettext_noop as _
from .parts import ANY_WAY_OUT, cards, team_abilities, wake, with_roles

ROLES = ("civilian", "commissioner", "doctor", "seductress", "mafia", "don", "maniac")
STEPS = (
    wake("seductress"),
    NightStep("mafia", 20, team_abilities("mafia"), team_sees_picks=True, team_meets=True),
    wake("maniac"),
    wake("doctor", Limits(own_seat=1, twice_running=False)),
    wake("commissioner"),
    wake("don"),
)


def rules(settings: Settings) -> Rules:
    table = Rules(
        night=Night(
            STEPS,
            "leader",
            meeting_first=not settings["first_night_shot"],
            audio_meeting=bool(settings["audio_meeting"]),
            skips_roles_out=not settings["keep_night_steps"],
            blind_shots=True,
            announces_blind=bool(settings["announce_blind_shot"]),
            detailed_news=True,
        ),
        day=Day(int(settings["speech_seconds"]), last_words=True, shouts=True, short_speech_from=4),
        vote=Vote("revote", 15, compulsory=True, cancelled_by_removal=True),
        cards=(replace(role_of("don").card, reads_as="town"),),
        teams=(replace(SIDES["mafia"].team, win=Win(outlasts=("maniac",), parity=True)),),
        reveals=ANY_WAY_OUT if settings["reveal_roles"] else frozenset(),
        draw_after=3,
    )
    return with_roles(table, ROLES)


WORDS = VariantWords(
    name=pgettext("variant", "City"),
    description=_("Twelve players and busy nights, with a Doctor, a Seductress and a lone Maniac."),
    cover=("commissioner", "maniac", "seductress"),
)

CITY = Variant(
    key="city",
    words=WORDS,
    online=True,
    people=range(12, 13),
    roles=ROLES,
    deck=lambda players, people: cards(civilian=5, commissioner=1, doctor=1, seductress=1, mafia=2, don=1, maniac=1),
    rules=rules,
    settings=(
        switch("first_night_shot", default=True),
        Setting("speech_seconds", (30, 45, 60, 90), 60),
        switch("reveal_roles", default=False),
        switch("announce_blind_shot", default=False),
        switch("audio_meeting", default=True),
        switch("keep_night_steps", default=False),
    ),
    needs_unlock=True,
)
