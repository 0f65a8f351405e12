"""What a check found. Nothing can be reported as wrong without its cure."""

from dataclasses import dataclass
from enum import Enum


class Verdict(Enum):
    OK = "ok"
    WARN = "warn"
    """Worth knowing, but the box plays."""
    FAIL = "FAIL"


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    subject: str
    text: str
    cure: str | None = None

    def __str__(self) -> str:
        margin = f"{self.verdict.value:<5} {self.subject:<12}"
        line = f"{margin} {self.text}"
        return line if self.cure is None else f"{line}\n{'->':>{len(margin)}} {self.cure}"


def ok(subject: str, text: str) -> Finding:
    return Finding(Verdict.OK, subject, text)


def warn(subject: str, text: str, cure: str) -> Finding:
    return Finding(Verdict.WARN, subject, text, cure)


def fail(subject: str, text: str, cure: str) -> Finding:
    return Finding(Verdict.FAIL, subject, text, cure)
