"""Pictures to PNG, GIF, PDF and PPTX bytes. Each module loads its own heavy libraries."""
