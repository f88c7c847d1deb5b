"""The changes that a player can make to a world or a level, as functions of values."""
