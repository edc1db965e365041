"""One package for each variant. Each has `mechanics(options)`: the list that makes up its rules."""
