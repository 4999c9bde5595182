"""One round of play, the terminal and the window that show it, and the words and scores."""
