"""What stands behind bars, viewports, inputs and the pointer."""
