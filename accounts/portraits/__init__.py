"""Players' portraits. A portrait is a code, with one letter for each of its features."""
