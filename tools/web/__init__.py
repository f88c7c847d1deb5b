"""The two web builds. `build_web.py` is their command, and docs/web.md their manual."""
