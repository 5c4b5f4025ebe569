"""Why something was refused, in words."""

from __future__ import annotations

from django.utils.translation import gettext_lazy as _

from games.engine import Refusal
from games.texts.words import ROLES

_GAME = {
    "game_over": _("That game is over."),
    "too_late": _("Too late: the game has moved on."),
    "not_now": _("That cannot be done now."),
    "not_your_turn": _("Wait for your turn."),
    "not_playing": _("You have no seat in this game."),
    "you_are_out": _("You are out of the game, and can only watch."),
    "paused": _("The game is paused."),
    "already_chosen": _("Your choice is made and cannot be changed."),
    "card_taken": _("Someone took that card first. Take another."),
    "target_needed": _("Choose a player first."),
    "target_out": _("That player is out of the game."),
    "bad_target": _("That player cannot be chosen."),
    "bad_option": _("That is not one of the choices."),
    "wrong_count": _("Choose the right number of different players."),
    "own_seat": _("A player cannot choose their own seat for this."),
    "own_seat_once": _("A player can choose their own seat only once a game."),
    "twice_running": _("The same player cannot be chosen two nights running."),
    "teammate": _("A member of the black team cannot be chosen for this."),
    "no_vote_today": _("There is no vote today, so no nominations are taken."),
    "one_nomination": _("A player can nominate once a day."),
    "already_nominated": _("That player is nominated already. You can name another."),
    "too_many_claims": _("You have said enough by tap for this turn."),
    "no_floor": _("You can write when it is your turn to speak."),
    "floor_changed": _("The turn changed while you were typing, so the message was not sent."),
    "your_turn": _("The table is waiting for you. Make your move first."),
    "not_alone": _("You can skip a wait only when you are alone with bots."),
}

_MODERATOR = {
    "other_cards": _("These are not the cards of this game's deck. Enter each of them once."),
    "not_moderator": _("Only the game's moderator can do that."),
    "confirm_undo": _("The players have already been shown this. Confirm to undo it."),
    "nothing_to_undo": _("There is nothing to undo."),
    "too_many_undos": _("This game has had all the undos that it can. Play on, or deal again."),
    "needs_undo": _("An answer has been signalled since. Undo it to change this."),
    "immunity_first_game": _("Immunity cards are given from the evening's second game on."),
    "immunity_too_late": _("Immunity cards are given before the first night."),
    "immunity_limit": _("Two players have an immunity card already. Take one back first."),
    "too_many_hands": _("That is more hands than players: %(hands)d counted, %(living)d alive."),
    "moderator_needed": _(
        "This game needs its game master. Move the console to another device, or end the game first."
    ),
    "moderator_present": _("God is still connected."),
}

_RULES = {
    "too_few_people": _(
        "Too few players: %(count)d seated, and this game needs at least %(least)d. Invite people or add bots."
    ),
    "too_many_people": _("Too many players: %(count)d seated, and this game takes at most %(most)d."),
    "deck_size": _("The deck has more cards than players: %(cards)d for %(count)d. Change it in the table's rules."),
    "unknown_card": _("That card is not in this game."),
    "one_of_each": _("A deck can have only one of this card: %(role)s."),
    "card_count": _("A deck cannot have %(count)d of this card: %(role)s."),
    "too_few_of_card": _("A deck needs at least %(least)d of this card, or none: %(role)s."),
    "too_many_cards": _("The deck has %(cards)d cards, and a table takes at most %(most)d players."),
    "too_few_for_deck": _(
        "This deck needs at least %(least)d players, and has %(count)d. Add people or bots, or take cards out."
    ),
    "no_killer": _("The deck needs someone to look for: a black card, or this one: %(role)s."),
    "unplayable": _("These rules cannot be played with these cards."),
    "no_black_card": _("The deck needs at least one black card: a Mafia or the Don."),
    "too_many_black": _("The deck needs fewer black cards than others, and has %(black)d against %(others)d."),
    "unknown_setting": _("This variant has no such setting."),
    "bad_setting": _("That is not one of the setting's values."),
    "locked": _("City unlocks with time played, and you have %(progress)s. You can join a City table at any time."),
    "guests_seated": _("A public online table needs an account for everyone. These have none: %(names)s."),
    "device_needed": _("With no moderator, every player needs a phone of their own."),
}

_TABLE = {
    "no_table": _("There is no table with that code. Check it and try again."),
    "table_closed": _("This table is closed. Find another in the lobby."),
    "table_full": _("This table is full. Watch it, or find another in the lobby."),
    "no_spectators": _("This table does not take spectators."),
    "game_running": _("A game is being played. Try again when it ends."),
    "not_seated": _("Take a seat first."),
    "already_seated": _("You have a seat at this table already."),
    "already_playing": _("Someone who is in this game cannot take a second place in it."),
    "not_host": _("Only the table's host can do that."),
    "not_ready": _("Not ready yet: %(names)s."),
    "rooms_only": _("That is only for games that are played in one room."),
    "club_room": _("A club's room cannot be listed or played online. Open a table from the lobby for that."),
    "no_such_member": _("That player is no longer at the table."),
    "no_such_request": _("That request has been answered or withdrawn."),
    "not_yours_to_give": _("Someone else must answer that request."),
    "cannot_host": _("Hand the table to another person who is connected."),
    "put_off_enough": _("The start has been put off twice already."),
    "spectators_silent": _("The host does not let you write at this table."),
    "too_many_requests": _("Too many requests are waiting. Ask the host to answer them first."),
    "cannot_remove_host": _("The host cannot be removed."),
    "barred": _("You were removed from this table and cannot come back to it."),
    "name_taken": _("Someone at this table is already called %(name)s. Choose another name."),
    "bad_name": _("Type a name of at most 24 characters."),
    "reserved_name": _("That name is kept for the site itself. Choose another."),
    "name_needed": _("Type your name to join."),
    "account_needed": _("Log in or sign up to do that."),
    "too_many_tables": _("You have a seat at too many tables (the limit is %(most)d). Leave one first."),
    "banned": _("You are banned from playing."),
    "banned_player": _("Someone at this table is banned from playing. Remove them first."),
    "muted": _("A moderator has muted you for now."),
}

_SOCKET = {
    "malformed": _("The site could not understand that message. Reload the page."),
    "too_large": _("That message is too large."),
    "too_long": _("That message is too long. Split it in two."),
    "empty_message": _("Type something first."),
    "too_fast": _("You are going too fast. Wait a moment."),
    "too_many_sockets": _("This site is open in too many tabs. Close some and reload."),
    "too_many_codes": _("Too many wrong codes were tried from your network. Try again in ten minutes."),
    "try_again": _("The site could not save that just now, and nothing changed. Try again."),
    "unreadable": _("This game cannot be opened. The site's staff can close it."),
}

SENTENCES = _GAME | _MODERATOR | _RULES | _TABLE | _SOCKET


def sentence(refusal: Refusal) -> str:
    """A refusal made outside this list carries its own words, as the detail `text`."""
    details: dict[str, object] = dict(refusal.details)
    if "text" in details:
        return str(details["text"])
    if "role" in details:
        details["role"] = ROLES.get(str(details["role"]), "")
    return str(SENTENCES[refusal.reason]) % details
