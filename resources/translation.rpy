# For translators: which line this is, and where its original and its translation are written.
screen _translation_info():
    zorder 1500
    $ original = renpy.get_translation_info(renpy.get_translation_identifier() or "")
    $ shown = renpy.get_translation_info()
    if original:
        frame style "emaki_frame" xalign 1.0 padding (_look.px(22), _look.px(12)):
            has vbox
            text "[original.identifier]" style "emaki_note"
            text "[original.filename!q]:[original.linenumber]" style "emaki_note"
            if shown and shown.language:
                text "[shown.filename!q]:[shown.linenumber]" style "emaki_note"
