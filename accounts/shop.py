"""What coins buy. It shows at the table and gives no edge."""

from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext

from accounts import ledger
from accounts.models import LedgerEntry, User


@dataclass(frozen=True)
class Item:
    slot: str
    """The column of the user that it goes in."""
    key: str
    price: int

    @property
    def id(self) -> str:
        return f"{self.slot}:{self.key}"


ITEMS = {
    item.id: item
    for item in (
        Item("card_back", "", 0),
        Item("card_back", "pinstripe", 20),
        Item("card_back", "midnight", 60),
        Item("card_back", "deco", 120),
        Item("card_back", "rose", 250),
        Item("seat_frame", "", 0),
        Item("seat_frame", "brass", 40),
        Item("seat_frame", "silver", 100),
        Item("seat_frame", "emerald", 200),
        Item("seat_frame", "ruby", 400),
    )
}


def owned(user: User) -> set[str]:
    bought = user.ledger.filter(kind=LedgerEntry.Kind.PURCHASE).values_list("subject", flat=True)
    return {*bought, *(item.id for item in ITEMS.values() if not item.price)}


def wear(user: User, item: Item) -> None:
    """Put an item on, buying it first if need be."""
    with transaction.atomic():
        # The lock makes racing purchases take turns, so that each sees what the last one left.
        coins = User.objects.select_for_update(no_key=True).values_list("coins", flat=True).get(pk=user.pk)
        if item.id not in owned(user):
            if coins < item.price:
                raise ValidationError(gettext("You do not have enough coins for that yet. Classic games earn them."))
            ledger.post(LedgerEntry(user=user, kind=LedgerEntry.Kind.PURCHASE, subject=item.id, coins=-item.price))
        User.objects.filter(pk=user.pk).update(**{item.slot: item.key})
