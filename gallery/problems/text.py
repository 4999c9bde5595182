"""Users' text and counts, as messages show them."""


def quoted(text: str, limit: int = 40) -> str:
    """Short, on one line, with nothing invisible."""
    short = text if len(text) <= limit else text[:limit] + "..."
    visible = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in short)
    return f'"{visible}"'


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
