python early:
    log = []

    def elements(lexer):
        start = lexer.checkpoint()
        found = {}
        for name in "word name image_name_component string integer float label_name simple_expression rest".split():
            value = getattr(lexer, name)()
            lexer.revert(start)
            if value is not None:
                found[name] = value
        return found

    renpy.register_statement("lex", parse=elements, execute=log.append)

    def parse_options(lexer):
        block = lexer.subblock_lexer()
        options = []
        while block.advance():
            options.append(block.renpy_statement())
        return options

    renpy.register_statement("pick", parse=parse_options, block=True, next=lambda options: options[which])

    def parse_errand(lexer):
        name = lexer.label_name()
        lexer.require(":")
        return name, lexer.subblock_lexer().renpy_block()

    renpy.register_statement(
        "errand", parse=parse_errand, block=True, next=lambda parsed: parsed[1], label=lambda parsed: parsed[0],
        execute=lambda parsed: log.append("errand"), post_execute=lambda parsed: log.append("post"),
        post_label=lambda parsed: parsed[0] + "_done")
    renpy.register_statement("unless", parse=lambda lexer: lexer.delimited_python(":"), block="script",
                             next=lambda test, first: None if eval(test) else first)
    renpy.register_statement("note args", parse=lambda lexer: lexer.arguments(),
                             execute=lambda arguments: log.append(arguments.evaluate()))
    renpy.register_statement("early bird", parse=lambda lexer: lexer.rest(), init=True, init_priority=-5,
                             execute=lambda word: order.append(word))
    renpy.register_statement("stock", parse=lambda lexer: lexer.word(), execute_init=lambda word: order.append(word),
                             execute_default=lambda word: setattr(store, word, 3))
    renpy.register_statement("slide", block="atl", execute=lambda _, atl: renpy.show("dot", at_list=[atl]))
    renpy.register_statement("flash", parse=lambda lexer: lexer.string(), predict=lambda name: predicted.append(name))
    renpy.register_statement("pause long", execute=lambda _: log.append("long"))
    order = []
    predicted = []

    @renpy.atl_warper
    def halfway(t):
        return 0.5
