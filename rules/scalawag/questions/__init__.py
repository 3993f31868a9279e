"""What the referee can be asked about Scalawag Seas."""

from rules.core.questions import Question

QUESTIONS: dict[str, type[Question]] = {}
