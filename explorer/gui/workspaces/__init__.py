"""One workspace for each question."""
