"""Black Spy: avoid taking tricks that hold black cards."""
