# Stand-ins made of shapes. To use a picture of your own, delete its definition here and put a file of
# the same name in the images folder: "images/bg shore.jpg" is `bg shore`.

init python:
    def shore(sky, sea, sun, sun_top):
        return Fixed(Solid(sky),
                     Transform(im.circle(sun, 200), pos=(820, sun_top)),
                     Solid(sea, ypos=400))

    def keeper(coat):
        return im.composite((260, 560),
                            (0, 170), im.round_rect(coat, 260, 500, 110),
                            (55, 0), im.circle("#f0c9a0", 150),
                            (98, 62), im.circle("#2a2030", 14),
                            (148, 62), im.circle("#2a2030", 14))

image bg shore = shore("#e9a178", "#35506e", "#fff0c8", 270)
image bg night = shore("#101c38", "#0a1226", "#dfe8ff", 70)
image keeper = keeper("#d9a520")
