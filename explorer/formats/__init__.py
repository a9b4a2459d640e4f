"""Vector files. Each module of `kinds` is one format, told from the content and never from the name."""
