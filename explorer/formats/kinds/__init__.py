"""One format a file: `sniff` says whether a file is of that kind, `read` opens it, and some can `write`."""
