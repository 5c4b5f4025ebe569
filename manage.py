#!/usr/bin/env python
from mafia_site.cli import main

if __name__ == "__main__":
    main()
