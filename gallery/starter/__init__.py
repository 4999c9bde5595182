"""A teacher's own repository: samples, a Makefile and a Pages workflow."""
