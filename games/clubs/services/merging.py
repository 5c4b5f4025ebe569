"""Two roster entries for one person become one.

Every row of any model that points at the one moves to the other. Where a constraint forbids that, both have such a row:
the second is dropped, unless other rows hang on it, or its model has a `merge_refusal` that says why not.
"""

from __future__ import annotations

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import Model, QuerySet
from django.utils.translation import gettext

from games.clubs.models import FormerName, Player

from . import roster
from .locking import changing


def merge(kept: Player, other: Player) -> None:
    if kept.pk == other.pk or kept.club_id != other.club_id:
        raise ValidationError(gettext("Choose another player of this club."))
    with changing(kept.club):
        kept.refresh_from_db()
        other.refresh_from_db()
        if kept.user_id and other.user_id:
            raise ValidationError(gettext("These two are linked to different accounts. Unlink one first."))
        for relation in roster.relations():
            name = relation.field.name
            _move(relation.field.model._base_manager.filter(**{name: other}), name, kept)
        FormerName.objects.get_or_create(player=kept, key=other.key)
        kept.user_id, kept.active = kept.user_id or other.user_id, kept.active or other.active
        other.delete()
        kept.save(update_fields=["user", "active"])
        if kept.user_id:
            kept.link_requests.all().delete()


def _move(rows: QuerySet[Model], field: str, kept: Player) -> None:
    if _moved(rows, field, kept):
        return
    refusal = getattr(rows.model, "merge_refusal", None)
    if refusal:
        raise ValidationError(str(refusal))
    for row in list(rows):
        if not _moved(rows.filter(pk=row.pk), field, kept):
            if roster.is_used(row):
                raise ValidationError(gettext("These two take part in the same event, so they cannot be merged."))
            row.delete()


def _moved(rows: QuerySet[Model], field: str, kept: Player) -> bool:
    try:
        with transaction.atomic():
            rows.update(**{field: kept})
    except IntegrityError:
        return False
    return True
