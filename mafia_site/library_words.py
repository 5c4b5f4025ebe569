"""allauth's strings that this site translates its own way. Naming one here puts it in our catalogue, which wins."""

from django.utils.translation import gettext_noop

gettext_noop("Account Connections")
gettext_noop("Add Email")
gettext_noop("Change Password")
gettext_noop("Sign Up")
gettext_noop("Username or email")
