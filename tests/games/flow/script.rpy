rpy python annotations
define config.screen_width = 160
define config.screen_height = 90
default log = []
default who = "outer"
default shop.back.crates = 2
define __secret = 1
define u = Character("U")
define r = Character("R")
define b = Character("B")
define f = Character("F")
image dot = Solid("#fff", xysize=(10, 10))
image caption = ParameterizedText(size=10)

init offset = 3
init -4 python:
    order = ["minus one"]
init python:
    order.append("three")
init offset = 0
init python:
    import helper
    renpy.load_module("extra")
    order.append(renpy.is_init_phase())

    def typed(value: Undefined) -> Undefined:
        return value

label main_menu:
    return

label splashscreen:
    $ log.append(_game_menu_screen)
    return

label start:
    pause
    u "One."
    r "Two."
    b"Three."
    f "[who]."
    $ log.append(renpy.scry().next().who)
    b "Next."
    return

label calls:
    call greet("Ann") from after_greeting
    $ log.append((_return, who))
    call expression ".local" pass (times=2)
    call escape
    $ log.append("never")
label .local(times):
    $ renpy.dynamic("shop.back.crates", who="local")
    $ shop.back.crates = 9
    python hide:
        secret = times
        log.append((secret, who))
    return
label .safe:
    return (who, shop.back.crates, hasattr(store, "secret"))

label greet(who, *rest):
    $ log.append(renpy.get_return_stack())
    return who * 2

label escape:
    $ renpy.set_return_stack(["calls.safe"])
    return

label watched:
    jump old
label new:
    $ who = "new"
label fallen_into:
    jump nowhere
label found:
    return

label context:
    $ renpy.context_dynamic("who", "fresh")
    $ who = fresh = renpy.context().mark
    $ renpy.context().mark = "changed"
    return who

label older:
    python:
        import io
        out = io.StringIO()
        print >>out, "a", 0777
        try:
            raise ValueError, "bad"
        except ValueError, error:
            log.append(unicode(error))
        if 1L <> 2: print "Python 2",
        log.extend([out.getvalue(), range(2) + list(xrange(1)), {1: 2}.has_key(1), list({1: 2}.iteritems())])
    return isinstance(ur"\d", basestring)

label announced:
    scene dot
    if who:
        pass
    $ log.append(renpy.get_statement_name().upper())
    hide dot
    stop music
    return

label showing:
    show dot
    show caption "Hello"
    return

testcase init_runs_in_order_from_every_kind_of_file:
    assert eval order == ["minus one", True, "three"] and not renpy.is_init_phase()
    assert eval (helper.double(rules.limit), from_module, typed(1)) == (14, "store", 1)
    assert eval not hasattr(store, "ignored") and log == [None] and _game_menu_screen is not None

testcase private_names_and_versions:
    assert eval renpy.munge("_" + "_secret") == "_m1_script_" + "_secret" and __secret == 1
    assert eval renpy.version_tuple >= (8,) and renpy.version() == "Ren'Py " + renpy.version_only
    assert eval renpy.game.context().info is renpy.context() and renpy.python.py_eval("who") == "outer"

testcase string_prefixes_speak:
    advance until "outer."
    advance until "Next."
    assert eval [(line.who, line.what) for line in _history_list[:4]] == [
        ("U", "One."), ("R", "Two."), ("B", "Three."), ("F", "outer.")]
    assert eval log[-1] is b

testcase calls_give_their_variables_back:
    assert eval renpy.call_in_new_context("calls") == ("outer", 2, False)
    assert eval log[1:] == [["after_greeting"], ("AnnAnn", "outer"), (2, "local")]

testcase labels_are_redirected_and_reported:
    python:
        config.label_overrides["old"] = "new"
        config.label_callbacks.append(lambda name, jumped: log.append((name, jumped)))
        config.python_callbacks.append(lambda: log.append(who))
        config.missing_label_callback = lambda name: "found"
        renpy.call_in_new_context("watched")
    assert eval log[1:] == [("watched", True), ("new", True), "new", ("fallen_into", False), ("found", True)]

testcase statements_are_announced:
    python:
        config.statement_callbacks.append(log.append)
        config.scene_callbacks.append(log.append)
        renpy.call_in_new_context("announced")
    assert eval log[1:] == ["label", "scene", "master", "if", "pass", "python", "PYTHON", "hide", "stop music", "return"]
    advance until "One."
    assert eval log[-1] == renpy.get_statement_name() == "say"

testcase a_context_keeps_its_variables_to_itself:
    $ renpy.context().mark, _return = "given", 5
    assert eval renpy.call_in_new_context("context") == "given"
    assert eval (who, _return, renpy.context().mark, hasattr(store, "fresh")) == ("outer", 5, "given", False)

testcase python_2_still_runs:
    assert eval renpy.call_in_new_context("older")
    assert eval log[1:] == ["bad", "a 511\n", [0, 1, 0], True, [(1, 2)]]

testcase tags_have_defaults:
    $ config.tag_transform["dot"], config.tag_zorder["dot"] = topright, 5
    run Call("showing")
    assert eval renpy.get_showing_tags(sort=True) == ["caption", "dot"]
    assert eval renpy.get_image_bounds("dot") == (150, 0, 10, 10)
