from accounts.models.ledger import LedgerEntry
from accounts.models.mail import Mail
from accounts.models.user import User

__all__ = ["LedgerEntry", "Mail", "User"]
