"""Django's SQLite backend, making the data folder on first use."""
