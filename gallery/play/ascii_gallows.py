"""The gallows in characters. Stage 2 and stage 10 are the two that the assignment prints."""

_DRAWING = r"""
_________
|/       |
|       ( )
|       /|\
|       / \
|
|
|___
"""
# For each character of the drawing, the stage from which it shows. "A" is ten.
_STAGES = """
222222222
12       4
1       5 5
1       768
1       9 A
1
1
1111
"""


def gallows(stage: int) -> list[str]:
    rows = zip(_DRAWING.split("\n")[1:-1], _STAGES.split("\n")[1:-1], strict=True)
    lines = [
        "".join(
            mark if since != " " and int(since, 16) <= stage else " "
            for mark, since in zip(marks, stages, strict=True)
        ).rstrip()
        for marks, stages in rows
    ]
    if stage == 3:  # half a rope, for there are ten stages and only nine parts
        lines[1] += "       '"
    return lines
