"""`python -m explorer`, and the script that a frozen application starts from."""

import multiprocessing
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()  # in a frozen application, a worker process stops here

    from explorer.cli.main import main

    sys.exit(main())
