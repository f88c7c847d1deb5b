"""The loop, the routing of input, and the opening of links and files."""
