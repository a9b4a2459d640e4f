"""What every other module builds on: errors, options, progress, files and compiled kernels."""
