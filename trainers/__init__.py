"""Text in, models out. Private to Lexiscope: scripts use `explorer.train`."""

__all__: list[str] = []
