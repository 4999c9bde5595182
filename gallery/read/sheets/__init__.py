"""Opening a file as rows of cells."""
