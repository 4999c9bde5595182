"""Games to HTML: templates, one stylesheet and a few small scripts."""
