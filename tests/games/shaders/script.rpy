# Shaders, meshes and blend modes.

define config.screen_width = 320
define config.screen_height = 180
default preferences.text_cps = 0

label main_menu:
    return

label start:
    pause

init python:
    renpy.register_shader("test.gradient", variables="""
        uniform vec4 u_left;  // A comment.
        uniform vec4 u_right;
        uniform vec2 u_model_size;
        attribute vec4 a_position;
        varying float v__done;
    """, vertex_300="v__done = a_position.x / u_model_size.x;",
        fragment_300="gl_FragColor *= mix(u_left, u_right, v__done);")
    renpy.register_shader("test.mirror", variables="uniform sampler2D tex0;\nvarying vec2 v_tex_coord;",
                          fragment_functions="vec2 across(vec2 p) { return vec2(1.0 - p.x, p.y); }",
                          fragment_250="gl_FragColor = texture2D(tex0, across(v_tex_coord));")
    renpy.register_shader("test.loose", variables="uniform sampler2D tex0;\nvarying vec2 v_tex_coord;",
                          fragment_250="gl_FragColor = texture2D(tex0, vec2(1 - v_tex_coord.x, v_tex_coord.y * 1));")
    renpy.register_shader("test.peak", variables="uniform mat4 u_transform;\nattribute vec4 a_position;", vertex_300="""
        gl_Position = u_transform * (a_position + vec4(0.0, a_position.x == 50.0 ? 60.0 : 0.0, 0.0, 0.0));""")

    def put(what, *transforms):
        renpy.scene()
        renpy.show("ground", what=Solid("#808080"))
        renpy.show("thing", what=what, at_list=[*transforms, topleft])

    def near(x, y, color):
        assert all(abs(a - b) <= 4 for a, b in zip(emaki.pixel(x, y), color)), emaki.pixel(x, y)

    GREY, RED, BLUE = (128, 128, 128), (255, 0, 0), (0, 0, 255)

image white = im.rect("#fff", 100, 20)
image halves = im.composite((100, 20), (0, 0), im.rect("#f00", 50, 10), (50, 0), im.rect("#00f", 50, 20))

transform graded:
    shader "test.gradient"
    u_left (1, 0, 0, 1)
    u_right (0.0, 0.0, 1.0, 1.0)
    linear 1.0 u_left (0.0, 1.0, 0.0, 1.0)

testcase uniforms_move_one_by_one:
    $ put("white", graded)
    $ near(0, 5, RED), near(50, 5, (127, 0, 128)), near(99, 5, BLUE), near(100, 5, GREY)
    pause 0.5
    $ near(0, 5, (128, 128, 0)), near(99, 5, BLUE)

testcase a_shader_reads_its_child_at_any_window_size:
    $ put("halves", Transform(shader="test.mirror"))
    $ near(49, 15, BLUE), near(50, 9, RED), near(50, 10, GREY)
    $ renpy.set_physical_size((640, 360))
    $ near(97, 30, BLUE), near(102, 17, RED), near(102, 22, GREY)

testcase whole_numbers_stand_for_floats_as_on_a_desktop:
    $ put("halves", Transform(shader="test.loose"))
    $ near(49, 15, BLUE), near(50, 9, RED), near(50, 10, GREY)

testcase alpha_and_crops_outside_apply_to_the_result:
    $ put("halves", Transform(shader="test.mirror"), Transform(alpha=0.5, crop=(0, 0, 30, 10)))
    $ near(5, 5, (64, 64, 191)), near(35, 5, GREY), near(5, 15, GREY)

testcase a_mesh_has_points_to_move:
    $ put("white", Transform(shader="test.peak", mesh=(3, 2)))
    $ near(50, 70, (255, 255, 255)), near(50, 10, GREY), near(2, 10, (255, 255, 255))

testcase blend_modes:
    $ put("halves", Transform(blend="multiply"))
    $ near(5, 5, (128, 0, 0)), near(5, 15, GREY)
    $ put("halves", Transform(blend="add"))
    $ near(5, 5, (255, 128, 128))
    $ put("white", Transform(gl_color_mask=(False, True, False, True)))
    $ near(5, 5, (128, 255, 128))

transform cross(seconds=1.0, new_widget=None, old_widget=None):
    delay seconds
    Model().texture(old_widget).child(new_widget)
    shader ["renpy.dissolve"]
    u_renpy_dissolve 0.0
    linear seconds u_renpy_dissolve 1.0

testcase a_model_mixes_its_textures:
    $ put(Model().shader("renpy.dissolve").texture("white", fit=True).texture("#00f").uniform("u_renpy_dissolve", 0.5))
    $ near(99, 19, (128, 128, 255)), near(100, 19, GREY)
    $ put("#f00")
    python:
        put("#00f")
        renpy.transition(cross)
    pause 0.25
    $ near(200, 100, (191, 0, 64))
