"""`python -m game` is the `two-body-dodge` command."""

from game.cli import main

raise SystemExit(main())
