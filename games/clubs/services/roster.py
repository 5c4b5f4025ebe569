"""A club's players, and the accounts that they link. Callers check rights. Bad input raises ValidationError."""

from __future__ import annotations

from collections.abc import Container, Iterable

from django.core.exceptions import ValidationError
from django.db.models import Model
from django.db.models.fields.reverse_related import ManyToOneRel
from django.utils.translation import gettext

from accounts.models import User
from games.clubs.models import Club, FormerName, LinkRequest, Player
from games.clubs.names import key_of, tidy_name

from .locking import changing

MOST_PLAYERS = 5000


def ids_by_key(club: Club) -> dict[str, int]:
    """A name that is in use comes before one that was."""
    former = FormerName.objects.filter(player__club=club).order_by("pk").values_list("key", "player_id")
    return dict(former) | dict(club.players.values_list("key", "pk"))


def find(club: Club, name: str) -> Player | None:
    """Of two who once had the name, the one who gave it up last, as in `ids_by_key`."""
    key = key_of(tidy_name(name))
    former = club.players.filter(former_names__key=key).order_by("former_names__pk")
    return club.players.filter(key=key).first() or former.last()


def find_or_add(club: Club, name: str) -> Player:
    with changing(club):
        return find(club, name) or add(club, name)


def add(club: Club, name: str) -> Player:
    name = tidy_name(name)
    with changing(club):
        _check_free(club, name)
        check_room(club, 1)
        return Player.objects.create(club=club, name=name, key=key_of(name))


def add_missing(club: Club, names: Iterable[str], known: Container[str]) -> list[Player]:
    """In a transaction: adds the tidy names whose keys are not `known`."""
    new = {key_of(name): name for name in reversed(list(names)) if key_of(name) not in known}
    check_room(club, len(new))
    return Player.objects.bulk_create(Player(club=club, name=name, key=key) for key, name in new.items())


def check_room(club: Club, newcomers: int) -> None:
    if club.players.count() + newcomers > MOST_PLAYERS:
        raise ValidationError(gettext("A roster holds %(most)d players at most.") % {"most": MOST_PLAYERS})


def _check_free(club: Club, name: str) -> None:
    if club.players.filter(key=key_of(name)).exists():
        raise ValidationError(gettext("%(name)s is on the roster already.") % {"name": name})


def edit(player: Player, name: str, *, active: bool) -> None:
    name = tidy_name(name)
    with changing(player.club):
        if key_of(name) != player.key:
            _check_free(player.club, name)
            FormerName.objects.get_or_create(player=player, key=player.key)
        player.name, player.key, player.active = name, key_of(name), active
        player.save(update_fields=["name", "key", "active"])


def relations(model: type[Model] = Player) -> list[ManyToOneRel]:
    """Every foreign key to the model, with those that have no reverse name and those of many-to-many tables."""
    return [field for field in model._meta.get_fields(include_hidden=True) if isinstance(field, ManyToOneRel)]


def is_used(row: Model, but: tuple[type[Model], ...] = ()) -> bool:
    return any(
        relation.field.model._base_manager.filter(**{relation.field.name: row}).exists()
        for relation in relations(type(row))
        if relation.field.model not in but
    )


def can_remove(player: Player) -> bool:
    return not is_used(player, but=(FormerName, LinkRequest))


def remove(player: Player) -> None:
    with changing(player.club):
        if not can_remove(player):
            raise ValidationError(gettext("A player who has games, or is expected at one, stays on the roster."))
        player.delete()


def ask_to_link(player: Player, user: User) -> None:
    """A person waits for one entry of a club at a time."""
    with changing(player.club):
        _check_linkable(player, user)
        LinkRequest.objects.filter(player__club=player.club, user=user).delete()
        LinkRequest.objects.create(player=player, user=user)


def link(player: Player, user: User) -> None:
    """An organiser's consent."""
    with changing(player.club):
        _check_linkable(player, user)
        player.user = user
        player.save(update_fields=["user"])
        player.link_requests.all().delete()
        LinkRequest.objects.filter(player__club=player.club, user=user).delete()


def unlink(player: Player) -> None:
    with changing(player.club):
        Player.objects.filter(pk=player.pk).update(user=None)


def drop_request(player: Player, user: User) -> None:
    with changing(player.club):
        player.link_requests.filter(user=user).delete()


def _check_linkable(player: Player, user: User) -> None:
    player.refresh_from_db(fields=["user"])
    if player.user_id:
        raise ValidationError(gettext("%(name)s is linked to an account already.") % {"name": player.name})
    if other := player.club.players.filter(user=user).first():
        raise ValidationError(gettext("This account is linked to %(name)s already.") % {"name": other.name})
