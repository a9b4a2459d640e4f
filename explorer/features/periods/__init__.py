"""Axes and the bias test, followed through several spaces."""
