"""Build the game for the web. See `python build_web.py --help` and docs/web.md."""

import sys

from tools.web.command import main

if __name__ == "__main__":
    sys.exit(main())
