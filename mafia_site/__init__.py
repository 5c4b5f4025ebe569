"""The Django project: settings, routes and the processes that run the site."""
