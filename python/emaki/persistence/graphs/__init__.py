"""Object graphs to bytes and back."""
