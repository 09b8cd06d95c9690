# Lets a test in the page ask the game for the value of an expression.
init 999 python hide:
    import json
    import _emaki

    def answer():
        if question := renpy.emscripten.run_script_string("probe.take()"):
            try:
                reply = json.dumps(dict(value=eval(question, vars(store))), default=repr)
            except Exception as error:
                reply = json.dumps(dict(error=repr(error)))
            renpy.emscripten.run_script(f"probe.reply({reply})")

    def place(caption):
        found = [(x, y) for text, x, y in _emaki.controls_on_screen()
                 if caption in [line.strip() for line in text.split("\n")] or text.startswith(caption)]
        return [*found[-1], config.screen_width, emaki.look.height()] if found else None

    def choices():
        return [text.strip() for text, x, y in _emaki.controls_on_screen()]

    store.probe_place, store.probe_controls = place, choices
    if renpy.emscripten:
        config.periodic_callbacks.append(answer)
        renpy.emscripten.run_script("""window.probe = {
            question: "",
            ask(question) { return new Promise((reply) => Object.assign(this, {question, reply})); },
            take() { const {question} = this; this.question = ""; this.isReady = true; return question; },
        }""")
