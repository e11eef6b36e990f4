"""The board as solids, and the checks on its mechanism. `make solids` runs it.

`assembly`, `ratings`, `views` and `record` are plain Python. The rest need the `solids` extra.
"""
