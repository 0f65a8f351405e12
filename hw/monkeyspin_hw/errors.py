"""The one error that stops the box from starting. A device that can come back raises OSError."""


class HardwareError(Exception):
    """The pins cannot be used. The message is one line, and says what to do about it."""

    def __init__(self, problem: str, cure: str) -> None:
        super().__init__(problem, cure)
        self.problem = problem
        self.cure = cure

    def __str__(self) -> str:
        return f"{self.problem}: {self.cure}"
