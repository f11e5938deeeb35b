"""The exceptions. Each carries a stable `code` and the `parameters` of its message."""


class SmallWorldsError(ValueError):
    """Base class. `template` is a whole sentence, with a named field for each parameter."""

    def __init__(self, template: str, /, *, code: str = "", **parameters: object) -> None:
        # Pickling calls the class with the formatted message only, then restores the attributes.
        super().__init__(template.format_map(parameters) if parameters else template)
        self.code = code
        self.parameters = parameters


class BadInput(SmallWorldsError):
    """An argument has the wrong type, is outside its domain, or exceeds a documented limit."""


class NoPosterior(SmallWorldsError):
    """Prior x likelihood cannot be normalized: its integral is zero or infinite."""


class NotUnique(SmallWorldsError):
    """The mode or HDI is not unique, as for a uniform density."""


class NoApproximation(SmallWorldsError):
    """An approximation does not apply, as for a quadratic with the mode on the boundary."""


class UndefinedMoment(SmallWorldsError):
    """The integral that defines a moment has no value, as for the mean of a Cauchy density."""
