"""Live reload. src/story/script_reloader.cpp does the work."""
