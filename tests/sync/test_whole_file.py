import os

from tests.helpers import cli, posix_only, process, tree, write


@posix_only
def test_a_drawing_that_fails_midway_leaves_the_old_file():
    import resource

    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    write("pictures/a.svg", "the old one")
    result = process("gallery", "draw", "kat", "-o", "pictures/a.svg", preexec_fn=limit_file_size)
    assert (result.returncode, b"cannot write this file" in result.stderr) == (1, True)
    assert tree("pictures") == {"a.svg": b"the old one"}


@posix_only
def test_a_link_stays_a_link():
    os.symlink(target := write("real.svg", "old"), "link.svg")
    assert cli("draw", "kat", "-o", "link.svg").exit_code == 0
    assert os.path.islink("link.svg") and target.read_bytes().startswith(b"<svg")
