"""Wires the stages together for scripts, the commands and the window."""
