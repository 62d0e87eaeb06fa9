#!/usr/bin/env python
"""The `spyhub` command, under the name that Django users look for."""

from spyhub.cli import main

if __name__ == "__main__":
    main()
