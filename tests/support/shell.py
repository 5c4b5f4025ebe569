"""The process behind `Site.run`: it runs each line of JSON from standard input as Django code."""

import json
import sys
import traceback

import django
from django.apps import apps
from django.db import connection


def log_in(name, password=None, guest=False, **fields):
    """Make the person if needed, and a session for them."""
    from django.conf import settings
    from django.contrib import auth
    from django.contrib.sessions.backends.db import SessionStore

    from accounts.identity import GUEST_KEY
    from accounts.models import User

    session = SessionStore()
    if guest:
        user = User.objects.create_user(
            f"guest:{User.objects.count()}:{name}", is_guest=True, guest_name=name, **fields
        )
        session[GUEST_KEY] = user.pk
    else:
        user = User.objects.filter(username=name).first() or User.objects.create_user(name, password=password, **fields)
        session[auth.SESSION_KEY] = str(user.pk)
        session[auth.BACKEND_SESSION_KEY] = settings.AUTHENTICATION_BACKENDS[0]
        session[auth.HASH_SESSION_KEY] = user.get_session_auth_hash()
    session.create()
    return {"id": user.pk, "name": name, "session": session.session_key}


def main():
    answers, sys.stdout = sys.stdout, sys.stderr
    django.setup()
    models = {model.__name__: model for model in apps.get_models()}
    for line in sys.stdin:
        code, variables = json.loads(line)
        scope = {**models, "log_in": log_in, **variables}
        connection.close_if_unusable_or_obsolete()
        try:
            exec(code, scope)
            answer = json.dumps({"result": scope.get("result")}, default=str)
        except Exception:
            answer = json.dumps({"error": traceback.format_exc()})
        print(answer, file=answers, flush=True)


if __name__ == "__main__":
    main()
