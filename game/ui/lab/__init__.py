"""The parts of the Lab's experiment screen."""
