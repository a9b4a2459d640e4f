"""Where rows go: checked, gathered into a matrix, and cached."""
