"""Pictures of the physics: balls, trails, effects and plots."""
