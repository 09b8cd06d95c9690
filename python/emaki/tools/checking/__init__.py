"""What `emaki check` asks of Python. The checks themselves are in src/analysis."""
