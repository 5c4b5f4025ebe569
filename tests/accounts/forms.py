"""The account pages, filled in through Django's test client."""

import re

from django.test import Client

from accounts.models import User

PASSWORD = "a long evening"


def sign_up(name, email=None, client=None):
    client = client or Client()
    form = {"username": name, "email": email or f"{User.objects.count()}@example.org"}
    client.answer = client.post("/accounts/signup/", form | {"password1": PASSWORD, "password2": PASSWORD})
    return client


def account(name, email=None):
    """Gives the new account and its browser."""
    client = sign_up(name, email)
    assert client.answer.status_code == 302, errors(client.answer)
    return User.objects.get(username=name), client


def log_in(login, password=PASSWORD, **extra):
    return Client().post("/accounts/login/", {"login": login, "password": password}, **extra)


def delete(client, name):
    return client.post("/accounts/settings/", {"name": name, "password": PASSWORD})


def errors(response):
    assert response.status_code == 200
    return " ".join(text for texts in response.context["form"].errors.values() for text in texts)


def link_in(text):
    return re.search(r"https?://\S+", text)[0]
