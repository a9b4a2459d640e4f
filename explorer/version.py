"""The release number, in the one place that holds it."""

VERSION = "0.1.0"
