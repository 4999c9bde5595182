"""The maker's way in, as `cli/` is the command's. It works on rows and bytes, and has no disk."""
