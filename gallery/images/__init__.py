"""Photos and logos, made fit to publish. This needs Pillow."""
