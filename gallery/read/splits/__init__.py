"""From the lines of a sheet to its records."""
