"""Compiled inner loops, and the code that runs them on threads."""
