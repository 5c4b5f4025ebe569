"""Jobs for the tests."""

import os
import time

import psutil
from django.utils.translation import gettext

from games import jobs


def whereabouts(progress):
    progress(1, 2)
    print("A stray line")
    return {"pid": os.getpid(), "nice": psutil.Process().nice(), "word": gettext("Games")}


def die(progress):
    os._exit(9)


def dawdle(progress):
    time.sleep(60)


def divide(progress, by):
    if by < 0:
        raise jobs.JobError("Too small.")
    return 6 // by
