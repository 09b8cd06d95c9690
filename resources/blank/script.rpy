# The language server starts this game in place of the author's, to learn the engine's own names.
label start:
    return
