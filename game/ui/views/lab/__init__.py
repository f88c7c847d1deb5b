"""The picture of a Lab run, and its equations."""
