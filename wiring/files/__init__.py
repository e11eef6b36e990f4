"""Files and their failures: errors, TOML, one atomic save and one lock."""
