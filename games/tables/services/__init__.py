"""The writer, which saves every change to a table, and the operations that use it."""
