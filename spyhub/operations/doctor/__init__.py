"""The checks of `spyhub doctor`. Each returns what it found, or raises a `CheckFailed`."""
