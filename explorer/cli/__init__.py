"""The `lexiscope` command."""
