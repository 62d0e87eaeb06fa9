"""The expert's search, in NumPy. Each row of an array is one imagined deal."""
