"""One file to a mode: its `Rules`, and how its challenges are made."""
