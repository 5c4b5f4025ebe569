"""One form for a whole game: entering it from paper, and correcting it. Draw it with `parts/game_form.html`."""

from __future__ import annotations

import hashlib
import re
import secrets
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games import engine
from games.clubs import selectors
from games.clubs.checks import USUAL_SEATS, BadSheetError, absent_winner, check_sheet, several_first_killed
from games.clubs.models import Club, ClubGame, Player, Season
from games.clubs.models.games import NOTE_LENGTH
from games.clubs.names import LABEL_LENGTH, NAME_LENGTH, key_of
from games.clubs.services import games, roster
from games.clubs.services.locking import changing
from games.clubs.sheets import DRAW, VOID, ZERO, Row, Sheet, seats_text
from games.engine.variants import sport
from games.texts import words

from .fields import DayField, LineField, PointsField

USUAL_CARDS = sport.VARIANT.roles
USUAL_DECK = Counter(sport.VARIANT.deck(USUAL_SEATS, USUAL_SEATS))
OFFERED_SEATS = 20


class CardSelect(forms.Select):
    def create_option(self, name: str, value: Any, *args: Any, **options: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **options)
        if engine.ROLES[value].goal:
            option["attrs"]["data-goal"] = True
        return option


def _cards(held: str) -> list[tuple[str, list[tuple[str, str]]]]:
    """Cards that have one name in the reader's language are offered once."""
    by_name = {str(words.ROLES[key]): key for key in (*engine.ROLES, *USUAL_CARDS, held)}
    usual = [(by_name.pop(name), name) for name in (str(words.ROLES[key]) for key in USUAL_CARDS)]
    others = [(key, name) for name, key in sorted(by_name.items())]
    return [(str(words.VARIANTS[sport.VARIANT.key]), usual), (gettext("Other cards"), others)]


class SeatForm(forms.Form):
    player = LineField(label=_("Player"), max_length=NAME_LENGTH, required=False)
    role = forms.ChoiceField(label=_("Card"), widget=CardSelect, required=False)
    extra = PointsField(label=_("Extra points"), required=False)
    first_killed = forms.BooleanField(label=_("Killed first"), required=False)
    removed = forms.BooleanField(label=_("Removed by the judge"), required=False)
    best_move = forms.CharField(label=_("Best move"), max_length=20, required=False)
    own_win = forms.BooleanField(label=_("Reached the card's own goal"), required=False)

    def __init__(self, seat: int, data: Any, initial: dict[str, Any], *, fixed: bool) -> None:
        super().__init__(data, prefix=f"seat{seat}", initial={"role": USUAL_CARDS[0], **initial})
        self.seat = seat
        self.fields["role"].choices = _cards(self.initial["role"])  # type: ignore[attr-defined]
        self.fields["player"].disabled = fixed
        for name, field in self.fields.items():
            field.widget.attrs["aria-label"] = gettext("Seat %(seat)d: %(what)s") % {"seat": seat, "what": field.label}
            if name in ("player", "best_move"):
                field.widget.attrs["autocomplete"] = "off"
        self.fields["player"].widget.attrs |= {"list": "roster-names", "placeholder": gettext("Player")}
        self.fields["extra"].widget.attrs["placeholder"] = "±0"
        self.fields["best_move"].widget.attrs["placeholder"] = gettext("Three seats, as 2 5 9")

    def clean_best_move(self) -> tuple[int, ...]:
        text: str = self.cleaned_data["best_move"]
        if not re.fullmatch(r"[0-9\s,.;/-]*", text):
            raise forms.ValidationError(gettext("A best move is up to three seats, with spaces between."))
        return tuple(map(int, re.findall(r"[0-9]+", text)))

    def clean(self) -> None:
        filled = any(self.cleaned_data.get(name) for name in ("extra", "first_killed", "removed", "best_move"))
        has_card = self.cleaned_data.get("role") not in ("", None, self.initial["role"])
        if (filled or has_card) and not self.cleaned_data.get("player") and "player" not in self.errors:
            self.add_error("player", gettext("Who sat here?"))

    def row(self, player: int) -> Row:
        data = self.cleaned_data
        role = data["role"] or USUAL_CARDS[0]
        marks = data["first_killed"], data["removed"], data["best_move"], data["own_win"]
        return Row(player, self.seat, role, data["extra"] or ZERO, *marks)


class GameForm(forms.Form):
    """With `game` it corrects that game. `players` fixes who sat where, and leaves label, day and season to the caller.

    After `is_valid()`, `save(by)` stores it. Or else take `sheet()` to a service of your own.
    """

    date = DayField(label=_("Day"), required=False)
    season = forms.ModelChoiceField(
        Season.objects.none(), label=_("Season"), required=False, empty_label=_("No season")
    )
    label = LineField(label=_("Number or name"), max_length=LABEL_LENGTH, required=False)
    winner = forms.ChoiceField(label=_("Result"), widget=forms.RadioSelect)
    reason = LineField(
        label=_("Why it is corrected"), max_length=NOTE_LENGTH, required=False, help_text=_("Anyone can read the log.")
    )
    token = forms.RegexField(r"^[0-9a-f]{16}$", widget=forms.HiddenInput, required=False)
    seen = forms.IntegerField(widget=forms.HiddenInput, required=False)

    def __init__(self, club: Club, data: Any, *, game: ClubGame | None = None, players: Sequence[Player] = ()) -> None:
        super().__init__(data)
        self.club, self.game, self.fixed = club, game, bool(players)
        self.doubts: list[str] = []
        """What looks like a slip. The form is saved when it comes back with `doubts_key`."""
        self.fields["season"].queryset = club.seasons.all()  # type: ignore[attr-defined]
        self.fields["winner"].choices = self._results()  # type: ignore[attr-defined]
        seats = {seat: {"player": player.name} for seat, player in enumerate(players, 1)}
        if game:
            seats = self._start_from(game)
        else:
            today = timezone.localdate()
            self.initial = {"date": today, "season": selectors.season_on(club, today), "token": secrets.token_hex(8)}
            self.fields["label"].widget.attrs["placeholder"] = gettext("The day's next")
            del self.fields["reason"]
        if self.fixed:
            del self.fields["date"], self.fields["season"], self.fields["label"]
        numbers = seats if self.fixed else range(1, max([OFFERED_SEATS, *seats]) + 1)
        self.seats = [SeatForm(seat, data, seats.get(seat, {}), fixed=self.fixed) for seat in numbers]

    def _results(self) -> list[tuple[str, Any]]:
        usual = (sport.RED, sport.BLACK, DRAW)
        keys = dict.fromkeys((*usual, *words.RESULTS))
        return [(key, words.RESULTS[key]) for key in keys if self.game or key != VOID]

    def _start_from(self, game: ClubGame) -> dict[int, dict[str, Any]]:
        self.initial = {name: getattr(game, name) for name in ("date", "season", "label", "winner")}
        self.initial["seen"] = game.corrections.count()
        names = selectors.names_of(self.club)
        return {
            row.seat: {name: getattr(row, name) for name in SeatForm.base_fields}
            | {"player": names[row.player], "extra": row.extra or None, "best_move": seats_text(row.best_move)}
            for row in selectors.sheet_of(game).rows
        }

    @cached_property
    def shown_seats(self) -> int:
        """The others are folded away."""
        return max([USUAL_SEATS, *(form.seat for form in self.seats if form["player"].value() or form.errors)])

    def roster_names(self) -> list[str]:
        return list(self.club.players.filter(active=True).values_list("name", flat=True))

    @property
    def doubts_key(self) -> str:
        return hashlib.sha256("\n".join(self.doubts).encode()).hexdigest()[:16]

    @property
    def _taken(self) -> list[SeatForm]:
        return [form for form in self.seats if form.cleaned_data["player"]]

    def clean(self) -> None:
        if not all([form.is_valid() for form in self.seats]) or self.errors:  # noqa: C419
            raise forms.ValidationError(gettext("The game is not saved yet. Correct what is marked below."))
        taken, known = self._taken, roster.ids_by_key(self.club)
        typed = {key_of(form.cleaned_data["player"]): form.cleaned_data["player"] for form in taken}
        ids = {key: known.get(key, -number) for number, key in enumerate(typed, 1)}
        sheet = self._sheet([form.row(ids[key_of(form.cleaned_data["player"])]) for form in taken])
        try:
            names = {ids[key]: name for key, name in typed.items()}
            check_sheet(sheet, names, whole=not (self.game and self.game.from_file))
        except BadSheetError as error:
            if error.index is not None:
                taken[error.index].add_error(None, error.message)
            raise
        self.doubts = self._doubts(sheet, [name for key, name in typed.items() if key not in known])
        if self.doubts and self.data.get("sure") != self.doubts_key:
            raise forms.ValidationError(self.doubts)

    def _doubts(self, sheet: Sheet, strangers: list[str]) -> list[str]:
        doubts = []
        if strangers:
            doubts.append(
                gettext("Not on the roster yet, and will be added: %(names)s.") % {"names": ", ".join(strangers)}
            )
        deck = Counter(row.role for row in sheet.rows)
        before = Counter(self.game.rows.values_list("role", flat=True)) if self.game else None
        if set(deck) <= set(USUAL_CARDS) and deck not in (USUAL_DECK, before):
            cards = ", ".join(f"{words.ROLES[key]} × {deck[key]}" for key in USUAL_CARDS)
            doubts.append(gettext("These are not the usual ten cards: %(cards)s.") % {"cards": cards})
        if any(row.best_move and not row.first_killed for row in sheet.rows):
            doubts.append(gettext("A best move counts only for a player who was killed first."))
        return doubts + [doubt for doubt in (absent_winner(sheet), several_first_killed(sheet)) if doubt]

    def _sheet(self, rows: list[Row]) -> Sheet:
        data = {**self.initial, **self.cleaned_data}
        return Sheet(data["winner"], rows, data.get("label", ""), data["date"])

    def sheet(self) -> Sheet:
        """Adds new names to the roster, so call it in the transaction that stores the game."""
        players = [roster.find_or_add(self.club, form.cleaned_data["player"]) for form in self._taken]
        return self._sheet([form.row(player.pk) for form, player in zip(self._taken, players, strict=True)])

    def save(self, by: User) -> ClubGame:
        data = {**self.initial, **self.cleaned_data}
        with changing(self.club):
            if self.game is None:
                sheet = self.sheet()
                # A second tap on the button is the same game. Going back and typing another one is not.
                origin = hashlib.sha256(f"{data['token']}{sheet}".encode()).hexdigest()
                return games.record(self.club, sheet, by=by, season=data["season"], origin=origin)
            games.correct(
                self.game, self.sheet(), by=by, season=data["season"], reason=data["reason"], seen=data["seen"]
            )
            return self.game
