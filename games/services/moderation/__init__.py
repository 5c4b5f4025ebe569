"""What keeps a public site decent: reports, sanctions, blocks, the wait after leaving, and the switches."""
