"""The ids by which saves know the engine's classes, functions and objects, wherever those are defined.

An id never changes. When its object moves, move the name to another line; when it is renamed, write `ID=new_name`.
"""

# A module, with any prefix for its ids after `as`, and its names.
HOMES = """
emaki as emaki: stats frame pixel
emaki.api.inner_modules as inner: interpolate interpolate_spline Matrix2D _Images _Stores _Script Execution open_bytes
    path_of py_exec substitute
emaki.api.namespace: _pack_arguments
emaki.compat.absent: Absent
emaki.compat.anim as anim: Filmstrip Blink State Edge _Walk SMAnimation TransitionAnimation
emaki.compat.containers: Container
emaki.compat.functions: imagemap _no _needless _Shown display_say show_display_say get_reshow_say reshow_say
    count_displayables_in_layer get_editable_input_value movie_start_displayable movie_stop music_start music_stop
    toggle_music predict
emaki.compat.layout as layout: yesno_screen yesno_prompt invoke_yesno_prompt defaults
emaki.compat.motions: _Course _Between _Placed Motion _Orbit _revolving Revolve Alpha FactorZoom SizeZoom Zoom RotoZoom
emaki.compat.python2_names: listed_range Object cmp reduce reload
emaki.compat.services: Answer Live2D GLTFModel
emaki.compat.store_functions: hyperlink_styler hyperlink_function hyperlink_sensitive toggle_skipping nvl_clear_next
emaki.compat.theme as theme: RoundRect _plain
emaki.core.action: Unavailable Action StockAction _Decider SelectedIf SensitiveIf run run_periodic run_unhovered
    is_sensitive is_selected
emaki.core.color: Color
emaki.core.config: Config config
emaki.core.equality: DictEquality FieldEquality
emaki.core.errors: GameError ScriptError ControlFlow JumpException CallException ReturnException JumpOutException
    FullRestartException QuitException IgnoreEvent error
emaki.core.files: exists notl_file loadable open_file list_files
emaki.core.functions: pure partial curry
emaki.core.interpolation: substitute filter_text_tags transform_text check_text_tags
emaki.core.keymap: Keysyms
emaki.core.preferences: _Volumes _ByMixer Preferences reset preferences Preferences.volumes Preferences.mute
emaki.core.system: is_init_phase is_in_test
emaki.core.threads: invoke_in_main_thread invoke_in_thread
emaki.core.translatable: _
emaki.core.units: absolute position
emaki.core.verbatim: Verbatim Typed _Joined
emaki.core.versions: _Version version
emaki.dialogue.attributes: set_tag_attributes get_hidden_tags clear_attributes
emaki.dialogue.bubble as bubble: BubbleLine BubbleCharacter
emaki.dialogue.character: ADVCharacter Character DynamicCharacter
emaki.dialogue.choice_actions: ChoiceReturn ChoiceJump
emaki.dialogue.choices: MenuEntry Choice get_menu_args display_menu
emaki.dialogue.dialogue_window: clear_retain shown_window usual_empty_window _window_show _window_hide
emaki.dialogue.history: HistoryEntry
emaki.dialogue.line: Line
emaki.dialogue.nvl: NVLEntry NVLCharacter nvl_clear nvl_erase nvl_show_core nvl_show nvl_hide nvl_menu
emaki.dialogue.last_line: LastSay note_said last_say
emaki.dialogue.say: get_say_attributes say_by_name say extend alt
emaki.dialogue.side_image: get_say_image_tag get_side_image HasSideImage SideImage
emaki.dialogue.text_input: input
emaki.dialogue.voice: VoiceInfo voice voice_sustain _get_voice_info stop voice_can_replay voice_replay
    GetCharacterVolume
emaki.graphics.base: OwnStyle Displayable Stock _Plain Reference Handle get_placement displayable
emaki.graphics.custom: Render Canvas render Surface load_image load_rgba is_pixel_opaque redraw timeout
emaki.graphics.dynamic: _Dynamic DynamicImage DynamicDisplayable ConditionSwitch
emaki.graphics.events: map_event Keymap
emaki.graphics.events as pygame.event: Event
emaki.graphics.fonts: FontGroup
emaki.graphics.im.color_matrix as im: matrix
emaki.graphics.im.colors as im: matrix_color grayscale sepia recolor color alpha twocolor ramp map alpha_mask mask
emaki.graphics.im.geometry as im: scale factor_scale scale_without_borders crop composite flip tile rotozoom bar blur
    blur_h blur_v motion_blur
emaki.graphics.im.op_string as im: Picture is_op_string length
emaki.graphics.im.sources as im: image data rect circle round_rect size save
emaki.graphics.images: Solid Null Borders Frame Tile Composite Crop Flatten AlphaMask Placeholder
emaki.graphics.layer_displayables: _layer_node Layer AlphaBlend
emaki.graphics.matrix: Matrix ColorMatrix _Product _ByValue IdentityMatrix BrightnessMatrix ContrastMatrix InvertMatrix
    OpacityMatrix HueMatrix SaturationMatrix TintMatrix ColorizeMatrix SepiaMatrix
emaki.graphics.motions: Move Pan Animation Swing
emaki.graphics.moves: _Moving CropMove PushMove MoveTransition define
emaki.graphics.older_moves: MoveFactory MoveIn ZoomInOut OldMoveTransition
emaki.graphics.particles: SnowBlossom Sprite SpriteManager Particles
emaki.graphics.picture_fonts: register_bmfont register_sfont register_mudgefont
emaki.graphics.shaders: register_shader Model
emaki.graphics.text_programs: register_textshader
emaki.graphics.space: Camera TransformMatrix _ByAxes OffsetMatrix RotateMatrix ScaleMatrix SplineMatrix
emaki.graphics.stand_in: StandIn Blank
emaki.graphics.style: Style Styles split_properties
emaki.graphics.text: Text ParameterizedText
emaki.graphics.transform: Transform ATLTransform At Position _StockWarper _Warpers
emaki.graphics.transitions: Running _Effect Dissolve ImageDissolve AlphaDissolve _Tiled Pixellate Pause
    MultipleTransition ComposeTransition Fade
emaki.graphics.widgets: _Container MultiBox Fixed HBox VBox Grid Side Window Viewport Button TextButton ImageButton Bar
    Input Drag DragGroup
emaki.interface.achievement as achievement: Backend register has grant clear clear_all get_progress progress sync
emaki.interface.actions.audio: Queue Play Stop PauseAudio SetMixer SetMute ToggleMute GetMixer
emaki.interface.actions.combining: If Proxy InvertSelected Confirm
emaki.interface.actions.control: NullAction Return Jump Call Notify With CurrentScreenName
emaki.interface.actions.data: _Change _Set _Toggle _Cycle _Increment SetVariable SetScreenVariable SetLocalVariable
    SetField SetDict ToggleVariable ToggleScreenVariable ToggleLocalVariable ToggleField ToggleDict CycleVariable
    CycleScreenVariable CycleLocalVariable CycleField CycleDict IncrementVariable IncrementScreenVariable
    IncrementLocalVariable IncrementField IncrementDict _Membership AddToSet RemoveFromSet ToggleSetMembership
emaki.interface.actions.desktop: OpenURL OpenDirectory CopyToClipboard
emaki.interface.actions.file_pages: FileCurrentPage FileJson FileLoadable FileNewest FileSaveName FileScreenshot
    FileCurrentScreenshot FileTime FileUsedSlots FilePageName FileSlotName FilePage _Turn FilePageNext FilePagePrevious
    FilePageNameInputValue
emaki.interface.actions.files: _FileAction FileSave FileLoad FileDelete FileAction FileTakeScreenshot QuickSave
    QuickLoad Continue
emaki.interface.actions.focus: CaptureFocus ClearFocus ToggleFocus GetFocusRect GetTooltip _ShowTooltip Tooltip
emaki.interface.actions.input: QueueEvent Scroll MouseMove
emaki.interface.actions.language: Language
emaki.interface.actions.menu: ShowMenu Start MainMenu Quit Help GamepadExists GamepadCalibrate game_menu
emaki.interface.actions.preference: _ask_to_reset _WithoutEffect _Voicing _WindowScale Preference
emaki.interface.actions.reading: Skip HideInterface
emaki.interface.actions.rollback: Rollback RollbackToIdentifier RollForward RestartStatement Replay EndReplay
emaki.interface.actions.screenshot: Screenshot _save_screenshot
emaki.interface.actions.transfer: _InBrowser ExportSaves ImportSaves
emaki.interface.actions.voice: VoiceReplay SetVoiceMute ToggleVoiceMute _SetCharacterVolume SetCharacterVolume
    PlayCharacterVoice
emaki.interface.controls.adjustment: Adjustment BarSource
emaki.interface.controls.input_values: _Caret _Switch DisableAllInputValues InputValue _PlaceInputValue
    VariableInputValue ScreenVariableInputValue LocalVariableInputValue FieldInputValue DictInputValue
emaki.interface.controls.places: Place Field Variable ScreenVariable
emaki.interface.controls.pointer: _Follower MouseDisplayable _SystemPointer is_mouse_visible get_mouse_name
emaki.interface.controls.values: BarValue StaticValue _MovingValue AnimatedValue AudioPositionValue _PlaceValue
    VariableValue ScreenVariableValue LocalVariableValue FieldValue DictValue MixerValue XScrollValue YScrollValue
emaki.interface.gallery: _Lockable _Image _Button _View _ToggleSlideshow Gallery
emaki.interface.game_menu: show_menu
emaki.interface.gui as gui: init button_properties text_properties variant rebuild preference SetPreference
    TogglePreference
emaki.interface.hyperlinks: _call_aside
emaki.interface.look as look: is_narrow
emaki.interface.look.contents as look: MainMenuScreen background fonts history_lines languages reading_time save_pages
    slots thumbnail_size wants_quick_menu
emaki.interface.look.settings as look: fit menu_size px
emaki.interface.look.shapes as look: circle gradient outlined panel rectangle rounded switch tint translucent
emaki.interface.menu_helpers as look: nudge chosen choose_next controls keys_of buttons_of reveal_focus PadTyping
emaki.interface.music_room: _Control _Play _TogglePlay _Stop _TogglePause _Option MusicRoom
emaki.interface.sliding: _sin _cos SlidingScreen
emaki.interface.style_preferences: register_style_preference get_style_preference set_style_preference StylePreference
emaki.interface.ui as ui: interact show_made show_made_by_action take_made calls_ui add at layer close detached clear
    remove _timer _label _Conditional jumpsoutofcontext callsinnewcontext invokesinnewcontext text null image label
    timer input textbutton imagebutton on hotspot hotbar key keymap mousearea saybehavior pausebehavior window frame
    button viewport transform drag sizer conditional bar vbar slider vslider scrollbar vscrollbar fixed hbox vbox grid
    side draggroup imagemap vpgrid
emaki.language.announcing: get_statement_name
emaki.language.area_picker: AreaPicker
emaki.language.layered.image: Composed LayeredImage LayeredImageProxy
emaki.language.layered.layers: format_function Always Attribute Condition ConditionGroup
emaki.language.lexer: SubParse Arguments Lexer
emaki.language.screen_statements: Statement register_sl_statement register_sl_displayable
emaki.language.script: eval atl_warper lex_string scry load_string reload_script load_module munge not_infinite_loop
    add_python_directory add_to_all_stores try_compile try_eval
emaki.language.scry: Scry
emaki.language.statements: StatementKind register_statement ParsedStatement
emaki.lifecycle.build: Build build
emaki.persistence.game_log: log write_log
emaki.persistence.jsondb: Record JSONDB
emaki.persistence.leaving: full_restart quit utter_restart
emaki.persistence.saves.saving: take_screenshot before_menu save force_autosave save_before_leaving _load load
    get_save_data
emaki.persistence.saves.slots: can_load slot_json slot_mtime slot_screenshot list_slots newest_slot list_saved_games
    copy_save rename_save unlink_save
emaki.persistence.shared.multi_persistent: MultiPersistent
emaki.persistence.shared.persistent: Persistent save_persistent register_persistent persistent
emaki.runtime.audio: AudioFunctions play music sound
emaki.runtime.audio.data: AudioData
emaki.runtime.audio.filter as filter: AudioFilter Sequence Null Mix Multiply Delay Comb WetDry Lowpass Highpass Bandpass
    Notch Allpass Peaking Lowshelf Highshelf Reverb
emaki.runtime.confirm: ask confirm
emaki.runtime.contexts: Context jump_out_of_context invoke_in_new_context call_in_new_context context context_dynamic
    context_nesting_level
emaki.runtime.desktop: get_on_battery open_url put_clipboard_text get_clipboard_text
emaki.runtime.events: is_start_interact quit_event force_full_redraw restart_interaction end_interaction queue_event
    get_mouse_pos clear_keymap_cache
emaki.runtime.fetch: FetchError fetch
emaki.runtime.flow: jump call return_statement dynamic has_label get_all_labels get_filename_line call_stack_depth
    pop_call get_return_stack set_return_stack
emaki.runtime.focus: get_tooltip capture_focus clear_capture_focus get_focus_rect focus_coordinates set_focus
    set_mouse_pos
emaki.runtime.image_attributes: get_available_image_tags get_available_image_attributes get_ordered_image_attributes
    check_image_attributes copy_images
emaki.runtime.interaction: interact pause transition with_statement call_screen
emaki.runtime.layers: add_layer show_layer_at change_zorder get_zorder_list get_at_list get_transition
    get_ongoing_transition
emaki.runtime.modes: get_mode mode
emaki.runtime.movie: Movie _FullScreen _dismissed movie_cutscene
emaki.runtime.prediction: flush_cache_file free_memory get_image_load_log start_predict stop_predict
    start_predict_screen stop_predict_screen
emaki.runtime.reading.accessibility: toggle_options
emaki.runtime.reading.accessibility as renpy: alt
emaki.runtime.reading.pace: Pace ModalPause
emaki.runtime.reading.self_voicing: voice_text queue_text
emaki.runtime.reading.skipping: is_skipping get_skipping stop_skipping choice_for_skipping
emaki.runtime.replay: call_replay end_replay
emaki.runtime.rollback.dice: Dice dice
emaki.runtime.rollback.story_changes as smooth_changes: Change
emaki.runtime.rollback.timeline: checkpoint in_rollback in_fixed_rollback roll_forward_info roll_forward_result
    block_rollback fix_rollback suspend_rollback retain_after_load can_rollback get_identifier_checkpoints rollback
    get_game_runtime clear_game_runtime
emaki.runtime.rollback.tracking: SlottedNoRollback NoRollback MultiRevertable
emaki.runtime.screen_actions: Show ShowTransient ToggleScreen Hide Function
emaki.runtime.screens: ShownScreen has_screen define_screen use_screen show_above_all show_screen get_screen hide_screen
    current_screen local_scope get_displayable get_displayable_properties get_adjustment NamedWidget get_screen_variable
    set_screen_variable notify display_notify variant
emaki.runtime.screenshots: screenshot_to_bytes screenshot
emaki.runtime.seen: is_seen is_seen_allowed mark_current_seen count_dialogue_blocks count_seen_dialogue_blocks
    seen_translation mark_translation_seen mark_translation_unseen
    count_newly_seen_dialogue_blocks seen_label mark_label_seen mark_label_unseen seen_image mark_image_seen
    mark_image_unseen seen_audio mark_audio_seen mark_audio_unseen
emaki.runtime.smooth_changes as smooth_changes: start retune update ended
emaki.runtime.staging: ShowingSwitch image get_registered_image has_image list_images can_show show hide scene
    get_showing_tags get_attributes showing get_image_bounds image_size
emaki.runtime.translation: TranslationInfo is_translatable known_languages translate_string translate_now
    join_paragraphs translate_and_fill get_translation_identifier get_translation_info locale_to_language
    change_language
emaki.runtime.window: iconify toggle_fullscreen reset_physical_size get_refresh_rate get_renderer_info can_fullscreen
    set_fullscreen get_physical_size set_physical_size
emaki.tools.testing as test: Settings settings
emaki.tools.warp: warp_to_line
pygame as pygame: Color init _missing
pygame.key as pygame.key: _Pressed get_pressed get_mods name
pygame.mouse as pygame.mouse: get_pos get_pressed set_pos set_visible
pygame.rect as pygame: Rect
pygame.scrap as pygame.scrap: init put get
pygame.time as pygame.time: get_ticks
"""
# The modules that a game can hold.
MODULES = {
    "emaki": "emaki", "renpy": "renpy", "renpy.audio": "emaki.runtime.audio", "im": "emaki.graphics.im",
    "renpy.audio.filter": "emaki.runtime.audio.filter", "ui": "emaki.interface.ui", "look": "emaki.interface.look",
    "smooth_changes": "emaki.runtime.smooth_changes", "pygame": "pygame",
    **{f"pygame.{name}": f"pygame.{name}" for name in "event key locals mouse rect scrap time".split()}}
