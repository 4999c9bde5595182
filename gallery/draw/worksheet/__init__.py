"""A worksheet's pages, and the exercises on them."""
