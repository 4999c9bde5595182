"""Whatever happened before, a build ends in the tree that one clean build gives."""

import os
import shutil
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path
from unittest import mock

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from gallery import build_gallery
from gallery.sync.folder import Folder
from tests.helpers import tree, write

GAMES = st.tuples(st.sampled_from(["kat", "KAT", "hond"]), st.sampled_from(["", "x", "kx", "xyz"]))
OPTIONS = st.fixed_dictionaries(
    {"png": st.booleans(), "width": st.sampled_from([30, 60]), "lives": st.sampled_from([5, 10])},
    optional={"gif": st.just(True), "spoilers": st.booleans(), "locale": st.just("nl")},
)
FOREIGN = ["CNAME", "games/a/notes.txt", "games/b/kat/mine.png", "stages/11.svg"]


class KilledError(BaseException):
    pass


class History(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.root = Path(tempfile.mkdtemp())
        self.configs, self.output = self.root / "configs", self.root / "output"
        self.options, self.foreign = {}, set()
        write(self.configs / "a.csv", "kat")

    @rule(name=st.sampled_from("ab"), games=st.lists(GAMES, min_size=1, max_size=3))
    def edit(self, name, games):
        write(self.configs / f"{name}.csv", "\n".join(["word,guesses", *map(",".join, games)]))

    @rule()
    def remove_a_transcript(self):
        (self.configs / "b.csv").unlink(missing_ok=True)

    @rule(options=OPTIONS)
    def change_options(self, options):
        self.options = options

    @rule(path=st.sampled_from(FOREIGN))
    def add_a_foreign_file(self, path):
        self.foreign.add(write(self.output / path, "mine"))

    @rule(number=st.integers(0, 99))
    def delete_a_built_file(self, number):
        if files := sorted(set(self.output.glob("[gs]*/**/*.*")) - self.foreign):
            files[number % len(files)].unlink()

    @rule(steps=st.integers(0, 60))
    def interrupted_build(self, steps):
        """It stops at any change to the disk, and an append may be cut off in the middle."""
        countdown = iter(range(steps))

        def stopping(real):
            def step(*arguments, **keywords):
                if next(countdown, None) is not None:
                    return real(*arguments, **keywords)
                if real.__name__ == "append":
                    real(*arguments[:2], arguments[2][: len(arguments[2]) * 2 // 3])
                raise KilledError

            return step

        places = [(os, "replace"), (os, "rmdir"), (Folder, "append"), (Folder, "remove")]
        with suppress(KilledError), ExitStack() as stack:
            for owner, name in places:
                stack.enter_context(mock.patch.object(owner, name, stopping(getattr(owner, name))))
            build_gallery(self.configs, output=self.output, **self.options)

    @rule()
    def build(self):
        fresh = self.root / "fresh"
        shutil.rmtree(fresh, ignore_errors=True)
        for folder in (self.output, fresh):
            build_gallery(self.configs, output=folder, **self.options)
        for path in self.foreign:
            write(fresh / path.relative_to(self.output), "mine")
        assert tree(self.output) == tree(fresh)

    @invariant()
    def foreign_files_are_intact(self):
        assert all(path.read_text() == "mine" for path in self.foreign)

    def teardown(self):
        try:
            self.build()
        finally:
            shutil.rmtree(self.root)


TestHistory = History.TestCase
TestHistory.settings = settings(max_examples=30, stateful_step_count=20)
