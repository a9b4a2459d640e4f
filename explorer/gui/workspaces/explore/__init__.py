"""Explore: a map, and the neighbours of one word."""
