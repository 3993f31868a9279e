"""What the referee can be asked about a skirmish."""

from rules.core.questions import Question

QUESTIONS: dict[str, type[Question]] = {}
