"""What the user has set up, and what is remembered between runs."""
