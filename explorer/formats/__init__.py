"""Vector files: one format a file, told apart by content and never by name."""
