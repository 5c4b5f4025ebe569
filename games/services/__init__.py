"""Every write. A change to a table is a function of a `Change`, run by `writer.run`."""
