import threading

import pytest
from django.db import connection, transaction

from games.models import Table
from games.services import writer


@pytest.mark.django_db(transaction=True)
def test_what_runs_on_commit_can_write_too():
    def open_table():
        with writer.writing():
            Table.objects.create(code="ACE234")

    def write():
        with writer.writing():
            transaction.on_commit(open_table)
        connection.close()

    thread = threading.Thread(target=write, daemon=True)
    thread.start()
    thread.join(60)
    assert Table.objects.exists()
