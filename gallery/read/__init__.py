"""Files to games."""
