"""The modules behind scripts/series."""
