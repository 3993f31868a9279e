from rules.core.reference import Reference


def reference() -> Reference:
    raise NotImplementedError
