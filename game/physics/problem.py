"""Errors that can be told in the player's language."""

from game.resources import problem_texts


class Problem(ValueError):
    """Bad input, as a key of `assets/languages/*/problems.toml` and the values for its message.

    A value may be another Problem, such as the cause of this one. `str` gives the English.
    """

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key, self.values = key, values

    def __str__(self) -> str:
        return self.message("en")

    def message(self, language: str) -> str:
        values = {
            name: value.message(language) if isinstance(value, Problem) else value
            for name, value in self.values.items()
        }
        return problem_texts(language)[self.key].format(**values)
