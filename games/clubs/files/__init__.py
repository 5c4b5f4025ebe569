"""Files of results: reading them as people save them, and writing them. No database."""
