# Text shaders in GLSL, and colour emoji.

init python:
    renpy.register_textshader("paint", u__main="#f00", u__edge="#00f", variables="""
        uniform vec4 u__main; uniform vec4 u__edge; uniform float u_text_main;""",
        fragment_300="gl_FragColor = gl_FragColor.a * (u_text_main == 1 ? u__main : u__edge);")
    renpy.register_textshader("stairs", u__step=0, variables="uniform float u__step; attribute float a_text_index;",
                              vertex_50="gl_Position.y += u__step * a_text_index;")
    renpy.register_textshader("shrink", variables="attribute vec2 a_text_center;",
                              vertex_50="gl_Position.xy = mix(gl_Position.xy, a_text_center, 0.5);")
    renpy.register_textshader("glow", include_default=False, u__seconds=1.0,
                              adjust_function=lambda timing, u__seconds: setattr(timing, "extra_slow_time", u__seconds),
                              variables="""uniform float u__seconds; uniform float u_text_slow_time;
                                  attribute float a_text_min_time; varying float v__heat;""",
                              vertex_300="v__heat = clamp((u_text_slow_time - a_text_min_time) / u__seconds, 0, 1);",
                              fragment_300="gl_FragColor.rgb *= vec3(1, v__heat, v__heat);")
    WHITE = (255, 255, 255)

image stripes = im.composite((48, 96), (0, 0), im.rect("#f00", 24, 96), (24, 0), im.rect("#00f", 24, 96))
image bands = im.composite((96, 80), (0, 0), im.rect("#f00", 96, 20), (0, 20), im.rect("#00f", 96, 60))

screen blocks(shown, **properties):
    add "#808080"
    # Each block is 31 wide, and fills its line.
    text shown font "DejaVuSans.ttf" size 40 color "#fff" pos (10, 10) properties properties

testcase a_program_colours_its_own_letters_and_their_outlines:
    run Show("blocks", shown="█ {shader=paint}█{/shader} {shader=paint:edge=#0f0:main=0,0,0,1}█{/shader}",
             outlines=[(4, "#000", 0, 0)])
    $ near(28, 35, WHITE), near(72, 35, RED), near(72, 12, BLUE), near(116, 35, (0, 0, 0)), near(116, 12, (0, 255, 0))

testcase a_program_that_changes_nothing_draws_the_same_text:
    $ words = "Fjord, {i}fluffy{/i} {u}jig{/u}\nand a second, long line"
    $ shot = lambda: [emaki.pixel(x, y) for x in range(0, 320, 5) for y in range(0, 160, 5)]
    run Show("blocks", shown=words, xmaximum=290, outlines=[(2, "#000", 1, 1)])
    $ plain = shot()
    run Show("blocks", shown=words, xmaximum=290, outlines=[(2, "#000", 1, 1)], textshader="stairs")
    assert eval max(abs(a - b) for old, new in zip(plain, shot()) for a, b in zip(old, new)) <= 4

testcase each_letter_is_a_quad_of_its_own:
    run Show("blocks", shown="██", textshader="stairs:60|offset:100, 0")
    $ near(125, 35, WHITE), near(155, 35, GREY), near(155, 95, WHITE), near(125, 95, GREY)
    run Show("blocks", shown="██", textshader="shrink")
    $ near(25, 40, WHITE), near(41, 40, GREY), near(56, 40, WHITE), near(25, 18, GREY)

testcase typing_hides_letters_unless_the_program_does_it:
    run Show("blocks", shown="██", textshader="paint", slow_cps=1)
    pause 1.5
    $ near(25, 35, RED), near(56, 35, GREY)
    run Hide("blocks")
    run Show("blocks", shown="██", textshader="glow:2", slow_cps=1)
    pause 1
    $ near(25, 35, (255, 128, 128)), near(56, 35, RED)
    pause 3
    $ near(56, 35, WHITE)

testcase pictures_tint_letters:
    run Show("blocks", shown="██", textshader="texture:stripes")
    $ near(20, 35, RED), near(45, 35, BLUE)
    run Show("blocks", shown="█\n█", textshader="linetexture:bands")
    $ near(25, 18, RED), near(25, 40, BLUE), near(25, 65, RED), near(25, 87, BLUE)

testcase emoji_are_in_colour:
    run Show("blocks", shown="🟥")
    assert eval emaki.pixel(30, 35)[0] > 200 and emaki.pixel(30, 35)[2] < 90
