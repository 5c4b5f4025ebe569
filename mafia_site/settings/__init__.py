"""Settings, one topic a file. docs/settings.md lists the environment variables behind them."""

import django_stubs_ext

from .accounts import *
from .core import *
from .game import *
from .logs import *
from .mail import *
from .media import *
from .pages import *
from .security import *
from .storage import *

# Lets annotations such as ModelAdmin[User] run.
django_stubs_ext.monkeypatch()
