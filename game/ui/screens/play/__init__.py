"""The screens on which a run is played or watched."""
