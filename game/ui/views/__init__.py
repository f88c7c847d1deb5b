"""Pictures of worlds, ships and plots. Each is handed what it shows."""
