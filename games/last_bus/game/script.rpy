# The Last Bus: a story of five minutes, with two endings.
# Pictures and sounds are found by their file names: "images/wren happy.png" is `wren happy`.

define config.name = "The Last Bus"
define config.save_directory = "The Last Bus"
define config.version = "1.0"
define config.main_menu_music = "audio/waltz.opus"

# `emaki pack` leaves out the programs that drew the pictures.
init python:
    build.classify("art/**", None)

# `w happy "..."` changes her picture as she speaks.
define w = Character("Wren", image="wren", color="#f9cd55")
define a = Character("Abel", image="abel", color="#9cc3f0")
define me = Character("Me", color="#8fd6c8")

# The winter's news fills a page, and Gerald speaks in bubbles. bubble.json says where.
define paper = Character(None, kind=nvl)
define gerald = Character(None, kind=bubble, what_italic=True)

# Wren's face is in the dialogue box whenever she speaks and is not on stage.
define config.side_image_only_not_showing = True

define slowly = Fade(1.0, 0.3, 1.2)

default confessed = False
default ending = None


# im.* functions touch no pixels. Each returns a string that names the work, which is done once, when it is first drawn.

define lamplight = im.matrix.tint(0.84, 0.86, 0.98)
image wren waiting = im.matrix_color("images/wren calm.png", lamplight)
image wren laughing = im.matrix_color("images/wren happy.png", lamplight)
image bg winter = im.matrix_color("images/bg stop.jpg", im.matrix.saturation(0.25))

init python:
    def postcard(picture: str) -> str:
        return im.crop(im.scale(picture, 640, 360), (40, 20, 560, 280))

    def portrait(picture: str) -> str:
        face = im.scale(im.crop(picture, (80, 10, 290, 290)), 112, 112)
        return im.alpha_mask(im.composite((112, 112), (0, 0), im.rect("#35506e", 112, 112), (0, 0), face),
                             im.circle("#fff", 112))

    # What follows "?" is part of a picture's key, but not of its file's name. So this picture follows its file:
    # paint on images/ticket.png while the ticket is showing, and save.
    def ticket_picture() -> str:
        path = "images/ticket.png"
        return path + "?" + str(os.path.getmtime(path))

image side wren = portrait("images/wren calm.png")

# Two sheets of rain, one above the other, slide down for ever, unless the player has asked for less motion.
image rain = ConditionSwitch("preferences.reduce_motion", "images/raindrops.png", "True", "rainfall")

image rainfall:
    im.composite((1280, 1440), (0, 0), "images/raindrops.png", (0, 720), "images/raindrops.png")
    anchor (0, 0)
    pos (0, -720)
    block:
        ypos -720
        linear 0.9 ypos 0
        repeat

transform on_left:
    xanchor 0.5 xpos 0.16 yalign 1.0

transform on_right:
    xanchor 0.5 xpos 0.84 yalign 1.0

transform in_from_the_rain:
    on_left
    xoffset -60 alpha 0.0
    easein 0.5 xoffset 0 alpha 1.0

transform start_back:
    easein 0.1 yoffset 18
    easeout 0.25 yoffset 0

transform off_the_roll:
    yoffset -50 alpha 0.0
    easein 0.5 yoffset 0 alpha 1.0


# The pause screen (Escape) and the history (L) move by smooth_changes. Assign to their props to retune them.

init python:
    pause_screen.appearance_time = 0.5
    pause_screen.start_props["ypos_time_func"] = "easein"  # It brakes like a bus,
    pause_screen.end_props[0]["rotate"] = 6                # leans a little,
    pause_screen.end_props[1]["rotate"] = 6
    pause_screen.end_props[1]["xpos_time_func"] = "easeout"  # and pulls away.
    pause_screen.disappearance_time = [0.15, 0.35]

    history.appearance_time = 0.55
    history.start_props["xanchor_time_func"] = "easein"


# Screens of our own: the route map above the door, a ticket, and a card for each ending.

define stops = ["Civic Square", "Gasworks", "Alder Road", "Causeway", "Gull Point"]

screen route(here):
    fixed:
        xalign 0.5 ypos 14 xysize (560, 62)
        add im.round_rect("#0b1626dd", 560, 62, 16)
        add Solid("#56708a") pos (64, 20) xysize (432, 2)
        for index, name in enumerate(stops):
            $ ink = "#ffc35c" if name == here else "#9db2c6"
            add im.round_rect(ink, 14, 14, 7) pos (57 + 108 * index, 14)
            text name size 15 color ink xanchor 0.5 xpos (64 + 108 * index) ypos 34

screen ticket():
    add Solid("#060b1888")
    add ticket_picture() xalign 0.5 ypos 230 at off_the_roll

screen the_end(title, picture):
    add Solid("#060b1899")
    fixed:
        align (0.5, 0.5) xysize (600, 420)
        add im.round_rect("#f6ead0", 600, 420, 12)
        add postcard(picture) pos (20, 20)
        text title size 38 color "#1f5a63" xalign 0.5 ypos 316
        text "One of two endings" size 18 color "#7d6248" xalign 0.5 ypos 372


label start:
    # Prediction finds the story's pictures by itself, but not those that a screen works out as it runs.
    $ renpy.start_predict(ticket_picture(), postcard("images/bg causeway.jpg"), postcard("images/bg dawn.jpg"))

    $ save_name = "The stop"
    play music waltz fadein 3.0 if_changed
    play sound rainfall loop fadein 2.0
    scene bg stop
    show rain
    with slowly

    "Twenty-five to midnight. My bicycle has a flat tyre, my phone has died, and the rain has found the way into my left shoe."
    "There is one bus still to come. I know this without looking at the timetable, because I am the person who writes the timetable."
    "I also wrote the notice taped up beside it. {i}Route 9 will be withdrawn after Thursday's service. We thank you for your custom.{/i}"
    "It is Thursday."

    show wren waiting at in_from_the_rain behind rain

    w "You can come in under the roof, you know. We don't bite."
    me "We?"
    w "Me and Gerald."
    "She lifts a jar in a knitted jacket. Something inside it lets go of a bubble."
    gerald "Blup." id gerald_greets

    w laughing "Sourdough. He's sixty-one. He can't be left alone overnight, so he commutes."
    w "I'm Wren. I bake, out at Gull Point. Three years I've had this stop to myself, and you turn up for the funeral."
    "So this is her. Row 212 of my spreadsheet, {i}average passengers per journey{/i}."
    "One point zero. I had thought it was a rounding error."

    play audio doors
    scene bg arrival
    show rain
    with Dissolve(1.2)

    "The number 9 comes round the corner lit up like a kitchen, and sighs, and opens its doors."

    $ save_name = "On the number 9"
    stop sound fadeout 2.0
    scene bg cabin
    show screen route("Civic Square")
    show wren calm at on_left
    show abel calm at on_right
    with fade

    a "Evening, Wren. Evening, Gerald."

    a happy "And a stranger! Two passengers! Hold tight, everybody, it's the rush hour."
    me "Just to Alder Road, please."

    a wry "Machine's been stuck on Gull Point since the spring. I'll charge you for Alder Road, and you can do as you like with the rest."

    show screen ticket
    with dissolve

    "He winds the handle. The ticket is still warm."

    hide screen ticket
    show screen route("Gasworks")
    show abel calm
    with dissolve
    play audio bell

    "The town slides by, all smeared gold. At every empty stop the bus slows down anyway, like someone checking their pockets."
    me "What will you do tomorrow night?"

    w sad "Borrow my cousin's moped, till the ice comes. After that I don't know. There's a supermarket that wants someone to put frozen rolls in an oven."
    a "And I shall be given a clock. Forty years of being on time, and now they give me a clock."

    w calm "I'm not even angry. I'd just like to have met them, whoever it was. I bet they've never seen the place."
    w "What is it you do, anyway, that keeps you out till midnight?"
    "Under my coat, my council lanyard has begun to weigh about as much as an anchor."

    menu:
        "Tell her the truth.":
            jump truth
        "Say it's just office work.":
            jump office_work


label truth:
    $ confessed = True
    me "Transport planning. It was me. I wrote the notice."

    show wren surprised at on_left, start_back
    pause 0.8

    w "{i}You{/i} thank me for my custom?"
    me "It's a template."

    show wren sad

    me "It was the 9 or the hospital shuttle. There was money for one. I did the sum eleven times, and I'm sorry, but the sum is right."
    "For a while there is only the sound of the wipers."

    a wry "I dare say it is. I've nothing against sums. What did you put into it?"
    me "Tickets sold."
    a "Ah."
    "He and Wren look at each other. It is the look of two people who have carried a wardrobe up a staircase together."
    jump alder_road


label office_work:
    me "Oh, office work. Spreadsheets, mostly."

    w happy "You poor thing. Here, have yesterday's bun. It's better than most people's today's."
    "It has cardamom in it. It is the best thing I have eaten all year, and I can hardly get it down."

    show wren calm
    show abel wry

    a "Funny things, spreadsheets. I had a letter from one."
    "He is looking at my collar, where an inch of green council ribbon has worked its way out. Then, politely, he looks at the rain."
    jump alder_road


label alder_road:
    show screen route("Alder Road")
    show abel calm
    play audio bell
    with hpunch

    a "Alder Road! Alder Road, for dry socks and a good night's sleep."
    "I can see my own window from here. I left the lamp on."

    if confessed:
        w "Go on, then. Or come and see what you've subtracted."
    else:
        a "Of course, that ticket's good to the end of the line. If a person were curious."

    menu:
        "Get off and go home.":
            jump go_home
        "Stay on to the end of the line.":
            jump stay_on


label go_home:
    me "I have an early start."

    w calm "Me too. Mind the puddle, it's deeper than it looks."

    play audio doors
    hide screen route
    scene bg causeway
    with slowly

    "The rain stops while I am looking for my keys. From the top landing you can see the whole estuary, and I stand there in my wet shoes."
    "It takes the bus four minutes to cross the causeway. I knew that already. I hadn't known you could see it twice, once in the water."

    scene bg winter
    with slowly

    $ save_name = "Winter"
    paper "The report is accepted without discussion. Someone says it is very clearly laid out."
    paper "In January the school asks why nine children from Gull Point have started coming in late. The clinic asks about missed appointments. The market wonders what became of the bread."
    paper "It makes no sense. There was only ever one passenger."
    nvl clear

    if confessed:
        "I keep hearing an old man say {i}ah{/i}."
    else:
        "I keep buying cardamom buns. They are never right."

    show screen ticket
    with dissolve

    "Then, one evening, I put my hand into my raincoat pocket."
    "Gull Point is seven miles off. I go down to the shed, and start mending my tyre."

    hide screen ticket
    $ ending = "One Point Zero"
    show screen the_end(ending, "images/bg causeway.jpg")
    jump finish


label stay_on:
    "The doors stand open for a good deal longer than the timetable allows. Then they close, and I am still on the warm side of them."

    show abel happy
    show wren happy
    show screen route("Causeway")

    a "Gull Point it is."

    $ save_name = "Gull Point"
    scene bg causeway
    with slowly

    "On my map the causeway is a line, two centimetres long. Nobody told me that the rain stops halfway over, or that there is a moon on both sides of the road."

    if not confessed:
        me "Wren, it was me. The notice. That's what the spreadsheets are."
        w "I know. Your lanyard's been hanging out since the Gasworks."
        me "You gave me a bun."
        w "I wanted you to feel terrible."

    w "That's us, the one window with a light in it."
    "At the bakery she hands me an apron. Abel and the driver sleep across the back seats, and for five hours I am told that I am folding it wrong."

    hide screen route
    scene bg dawn
    with slowly

    "At ten past six I carry the last tray outside, and there is a queue."
    "It isn't for the bakery. There are two nurses, a man with a crate of crabs, nine children in blazers. More are coming along the sea wall."
    me "What are they waiting for? There's no morning service."

    show abel wry at on_right
    with dissolve

    a "Certainly not. The bus goes back to the depot empty. It says so on the front."
    a "And as it's not in service, I can't very well sell anyone a ticket. That would be against the rules."
    me "How long has it been going back empty?"

    a happy "Nineteen years. It's standing room only on market days."

    show wren calm at on_left
    with dissolve

    w "We thought if the council found out, they'd put a stop to it."
    "I count them aboard. I count again, because it is what I am good at. Thirty-four, and six trays of bread."
    "With thirty-four fares the 9 pays for itself. It very nearly pays for the hospital shuttle."
    me "The order isn't final until it's sealed, at noon today. I'd need evidence. Abel, how much paper is in that machine?"

    w surprised "You can do that? Just go in and say you were wrong?"
    me "I don't think there's a template."

    show wren happy
    play audio bell

    "Abel squares his cap and starts down the aisle, winding the handle like a man playing a barrel organ."
    a "Fares, please! Fares, please! You too, Gerald."

    hide wren
    hide abel
    $ ending = "Thirty-Five"
    show screen the_end(ending, "images/bg dawn.jpg")
    jump finish


label finish:
    with Dissolve(1.0)
    pause
    stop music fadeout 2.0
    hide screen the_end
    scene expression Solid("#000")
    with Dissolve(1.5)
    return
