"""Speed and memory, as ratios to baselines in the same run. docs/performance.md gives the method."""
