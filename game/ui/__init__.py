"""The loop, screens, widgets, drawing, sound and input. It is handed a host."""
