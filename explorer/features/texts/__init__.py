"""Spaces of texts: reading and embedding them, and the lists and tables that only they have."""
