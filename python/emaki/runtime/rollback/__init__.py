"""Going back to an earlier moment, and finding the same there."""
