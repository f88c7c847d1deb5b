"""The desktop and the browser: the only code that knows which one the game runs on."""
