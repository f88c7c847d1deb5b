"""Effects and music, driven by the events of the rules and the physics."""
