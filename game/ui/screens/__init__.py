"""What all screens share, and the title. Each folder holds one family of screens."""
