import ast
import inspect

import pytest

from gallery import GalleryError, figures
from tests.helpers import cli

EXAMPLES = [
    ("rect", (4, 6, "%"), ["% % % %"] * 6),
    ("triangle", (3, "@", True), ["@", "@ @", "@ @ @"]),
    ("triangle", (3, "@", False), ["@ @ @", "@ @", "@"]),
    (
        "bumps",
        (4, "%", "#"),
        [
            *["%", "#", "%", "% %", "# #", "#", "%", "% %", "% % %", "# # #", "# #", "#"],
            *["%", "% %", "% % %", "% % % %", "# # # #", "# # #", "# #", "#"],
        ],
    ),
    ("diamond", (3, "&"), ["   &", "  & &", " & & &", "  & &", "   &"]),
    (
        "striped-diamond",
        (7, ".", "%"),
        [
            "      .",
            "     . %",
            "    . % .",
            "   . % . %",
            "  . % . % .",
            " . % . % . %",
            ". % . % . % .",
            " % . % . % .",
            "  . % . % .",
            "   % . % .",
            "    . % .",
            "     % .",
            "      .",
        ],
    ),
    (
        "crazy-striped-diamond",
        (7, ".", "%", 2, 1),
        [
            "      .",
            "     . .",
            "    . . %",
            "   . . % .",
            "  . . % . .",
            " . . % . . %",
            ". . % . . % .",
            " . % . . % .",
            "  % . . % .",
            "   . . % .",
            "    . % .",
            "     % .",
            "      .",
        ],
    ),
]


@pytest.mark.parametrize(("name", "arguments", "lines"), EXAMPLES)
def test_the_assignments_examples(name, arguments, lines, capsys):
    getattr(figures, "print_" + name.replace("-", "_"))(*arguments)
    assert capsys.readouterr().out == "\n".join(lines) + "\n"
    assert cli("figure", name, *arguments).stdout.splitlines() == lines


@pytest.mark.parametrize("size", [0, -3, 2.5, "3", True])
def test_a_bad_size_prints_nothing(size, capsys):
    with pytest.raises(GalleryError, match="height must be a whole number"):
        figures.print_rect(2, size, "#")
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("size", ["0", "-3", "x"])
def test_a_bad_size_is_wrong_usage(size):
    result = cli("figure", "diamond", size, "-")
    assert (result.exit_code, "width must be a whole number" in result.stderr) == (2, True)


def test_the_assignments_rules():
    source = ast.parse(inspect.getsource(figures))
    operations = [node for node in ast.walk(source) if isinstance(node, ast.BinOp)]
    assert [ast.unparse(one) for one in operations if isinstance(one.op, ast.Mult)] == [
        "' ' * indent"
    ]
    added = {name.id for one in operations for name in ast.walk(one) if isinstance(name, ast.Name)}
    assert not added & {"symbol", "symbol1", "symbol2", "sym1", "sym2", "gap"}
    assert "print_triangle(" in inspect.getsource(figures.print_bumps)
