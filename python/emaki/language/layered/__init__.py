"""Layered images: pictures put together from layers, as their attributes and conditions say."""
