"""Finding and loading a user's files. Reading and drawing get only their bytes."""
