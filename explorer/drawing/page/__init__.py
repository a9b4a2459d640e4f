"""Scenes as one interactive HTML page. Its viewer is in `assets/page`."""
