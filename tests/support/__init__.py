"""What tests share: real programs on free ports, and helpers for browsers."""
