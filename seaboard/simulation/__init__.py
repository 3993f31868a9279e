"""Many games between computer captains, for `seaboard simulate` and the benchmarks."""
