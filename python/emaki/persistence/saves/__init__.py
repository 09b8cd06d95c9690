"""Save slots, and what is in one."""
