"""Pieces of the formats that keep their words apart from their numbers."""
