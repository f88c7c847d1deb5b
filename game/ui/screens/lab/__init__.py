"""The Lab's list of experiments, and the screen of one."""
