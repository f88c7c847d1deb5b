"""Errors that can be told in the player's language."""


class Problem(ValueError):
    """Bad input. Its text is English, made from a template and the values that fill it.

    The game looks the template up in `assets/languages/en/problems.toml` to find its translation.
    A value may be another Problem, such as the cause of this one.
    """

    def __init__(self, template: str = "", /, **values: object) -> None:
        super().__init__(template.format(**values) if values else template)
        self.template, self.values = template, values
