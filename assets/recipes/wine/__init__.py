"""Tests Lexiscope, builds its installer and tries it, as Windows programs on Debian. See docs/installing.md."""
