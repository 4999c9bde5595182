"""In place of python-bidi's own, which loads compiled code. Gallery uses only `bidi.algorithm`."""
