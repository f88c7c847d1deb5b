"""The music's score, instruments and mixing, for `tools.make_music`."""
