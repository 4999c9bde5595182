"""Speed and memory, as ratios between whole processes in one run. See docs/performance.md."""
