"""Learning from wizards, replaying their choices, and making the shipped weights."""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
