"""A preview on loopback that rebuilds and reloads on every change."""
