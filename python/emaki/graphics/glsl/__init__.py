"""Translates the desktop GLSL that games are written in to GLSL ES 3.00, which every driver and browser takes."""
