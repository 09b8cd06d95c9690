# A sprite of 30 layers of 3840x2160, each nearly all transparent.
label start:
    scene bg day
    show doll:
        align (0.5, 0.5)
        zoom doll_zoom
    "A doll."
