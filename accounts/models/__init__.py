from accounts.models.ledger import LedgerEntry
from accounts.models.user import User

__all__ = ["LedgerEntry", "User"]
