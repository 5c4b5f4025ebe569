"""Django's SQLite backend, making the data folder on first use and ignoring case in every alphabet."""
