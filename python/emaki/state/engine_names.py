"""The ids by which saves know the engine's classes, functions and objects, wherever those are defined.

An id never changes. When its object moves, move the name to another line; when it is renamed, write `ID=new_name`.
"""

from __future__ import annotations

import sys

from emaki import lazy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A module, with any prefix for its ids after `as`, and its names.
_HOMES = """
emaki as emaki: stats frame pixel
emaki.absent.functions: Absent
emaki.absent.services: Unavailable Answer Live2D GLTFModel
emaki.absent.stand_in: StandIn Blank
emaki.actions.audio: Queue Play Stop PauseAudio SetMixer SetMute ToggleMute GetMixer
emaki.actions.base: Action StockAction
emaki.actions.control: NullAction Return Jump Call Show ShowTransient ToggleScreen Hide
emaki.actions.data: _Change _Set _Toggle _Cycle _Increment SetVariable SetScreenVariable SetLocalVariable SetField
    SetDict ToggleVariable ToggleScreenVariable ToggleLocalVariable ToggleField ToggleDict CycleVariable
    CycleScreenVariable CycleLocalVariable CycleField CycleDict IncrementVariable IncrementScreenVariable
    IncrementLocalVariable IncrementField IncrementDict _Membership AddToSet RemoveFromSet ToggleSetMembership
emaki.actions.file_pages: FileCurrentPage FileJson FileLoadable FileNewest FileSaveName FileScreenshot
    FileCurrentScreenshot FileTime FileUsedSlots FilePageName FileSlotName FilePage _Turn FilePageNext
    FilePagePrevious FilePageNameInputValue
emaki.actions.files: _FileAction FileSave FileLoad FileDelete FileAction FileTakeScreenshot QuickSave QuickLoad
    Continue
emaki.actions.focus: CaptureFocus ClearFocus ToggleFocus GetFocusRect GetTooltip _ShowTooltip Tooltip
emaki.actions.language: Language
emaki.actions.menu: ShowMenu Start MainMenu Quit Help GamepadExists GamepadCalibrate
emaki.actions.other: Function If Proxy InvertSelected Confirm Notify With OpenURL OpenDirectory CopyToClipboard
    QueueEvent Scroll MouseMove CurrentScreenName
emaki.actions.preference: _ask_to_reset _WithoutEffect _Voicing _WindowScale Preference
emaki.actions.rollback: Rollback RollbackToIdentifier RollForward RestartStatement Replay EndReplay ChoiceReturn
    ChoiceJump
emaki.actions.running: _Decider SelectedIf SensitiveIf run run_periodic run_unhovered is_sensitive is_selected
emaki.audio: AudioFunctions play music sound
emaki.audio.data: AudioData
emaki.audio.filter as filter: AudioFilter Sequence Null Mix Multiply Delay Comb WetDry Lowpass Highpass Bandpass Notch
    Allpass Peaking Lowshelf Highshelf Reverb
emaki.build: Build build
emaki.color: Color
emaki.config: Config config
emaki.controls.adjustment: Adjustment BarSource
emaki.controls.input_values: _Caret _Switch DisableAllInputValues InputValue _PlaceInputValue VariableInputValue
    ScreenVariableInputValue LocalVariableInputValue FieldInputValue DictInputValue
emaki.controls.places: Place Field Variable ScreenVariable
emaki.controls.pointer: _Follower MouseDisplayable _SystemPointer
emaki.controls.values: BarValue StaticValue _MovingValue AnimatedValue AudioPositionValue _PlaceValue VariableValue
    ScreenVariableValue LocalVariableValue FieldValue DictValue MixerValue XScrollValue YScrollValue
emaki.dialogue.attributes: set_tag_attributes
emaki.dialogue.bubble as bubble: BubbleLine BubbleCharacter
emaki.dialogue.character: ADVCharacter clear_retain Character DynamicCharacter
emaki.dialogue.choices: MenuEntry Choice get_menu_args display_menu
emaki.dialogue.dialogue_window: shown_window usual_empty_window _window_show _window_hide
emaki.dialogue.history: HistoryEntry
emaki.dialogue.line: Line
emaki.dialogue.modes: get_mode mode
emaki.dialogue.nvl: NVLEntry NVLCharacter nvl_clear nvl_erase nvl_show_core nvl_show nvl_hide nvl_menu
emaki.dialogue.say: LastSay note_said last_say get_say_attributes say_by_name say extend alt
emaki.dialogue.side_image: get_say_image_tag get_side_image HasSideImage SideImage
emaki.dialogue.voice: VoiceInfo voice voice_sustain _get_voice_info stop voice_can_replay voice_replay
    GetCharacterVolume VoiceReplay SetVoiceMute ToggleVoiceMute _SetCharacterVolume SetCharacterVolume
    PlayCharacterVoice
emaki.display.base: OwnStyle Displayable Stock _Plain Reference Handle get_placement displayable
emaki.display.custom: Render Canvas render Surface load_image load_rgba is_pixel_opaque redraw timeout
emaki.display.dynamic: _Dynamic DynamicImage DynamicDisplayable ConditionSwitch ShowingSwitch
emaki.display.events: map_event Keymap
emaki.display.fonts: FontGroup
emaki.display.images: Solid Null Borders Frame Tile Composite Crop Flatten AlphaMask Placeholder
emaki.display.matrix: Matrix ColorMatrix _Product _ByValue IdentityMatrix BrightnessMatrix ContrastMatrix InvertMatrix
    OpacityMatrix HueMatrix SaturationMatrix TintMatrix ColorizeMatrix SepiaMatrix
emaki.display.motions: Move Pan Animation Swing
emaki.display.moves: _Moving CropMove PushMove MoveTransition define
emaki.display.movie: Movie _FullScreen _dismissed movie_cutscene
emaki.display.particles: SnowBlossom Sprite SpriteManager Particles
emaki.display.picture_fonts: register_bmfont register_sfont register_mudgefont
emaki.display.shaders: register_shader Model
emaki.display.space: Camera TransformMatrix _ByAxes OffsetMatrix RotateMatrix ScaleMatrix SplineMatrix
emaki.display.style: Style Styles
emaki.display.style_preferences: register_style_preference get_style_preference set_style_preference StylePreference
emaki.display.text: Text ParameterizedText _call_aside
emaki.display.transform: Transform ATLTransform At Position _StockWarper _Warpers
emaki.display.transitions: Running _Effect Dissolve ImageDissolve AlphaDissolve _Tiled Pixellate Pause
    MultipleTransition ComposeTransition Fade
emaki.display.widgets: _Container MultiBox Fixed HBox VBox Grid Side Window Viewport Button TextButton ImageButton Bar
    Input Drag DragGroup
emaki.equality: DictEquality FieldEquality
emaki.errors: GameError ScriptError ControlFlow JumpException CallException ReturnException JumpOutException
    FullRestartException QuitException IgnoreEvent
emaki.extras.achievement as achievement: Backend register has grant clear clear_all get_progress progress sync
emaki.extras.area_picker: AreaPicker
emaki.extras.fetch: FetchError fetch
emaki.extras.functions: eval add_layer get_hidden_tags clear_attributes imagemap game_menu split_properties exists
    notl_file flush_cache_file log write_log screenshot_to_bytes invoke_in_main_thread is_start_interact quit_event
    iconify toggle_fullscreen reset_physical_size get_refresh_rate get_on_battery get_renderer_info is_mouse_visible
    get_mouse_name force_full_redraw free_memory can_fullscreen get_image_load_log _no _needless
emaki.extras.gallery: _Lockable _Image _Button _View _ToggleSlideshow Gallery
emaki.extras.jsondb: Record JSONDB
emaki.extras.layers: _layer_node Layer AlphaBlend
emaki.extras.music_room: _Control _Play _TogglePlay _Stop _TogglePause _Option MusicRoom
emaki.gui as gui: init button_properties text_properties variant rebuild preference SetPreference TogglePreference
emaki.im.color_matrix as im: matrix
emaki.im.colors as im: matrix_color grayscale sepia recolor color alpha twocolor ramp map alpha_mask mask
emaki.im.geometry as im: scale factor_scale scale_without_borders crop composite flip tile rotozoom bar blur blur_h
    blur_v motion_blur
emaki.im.op_string as im: Picture is_op_string length
emaki.im.sources as im: image data rect circle round_rect size save
emaki.interface.look as look: settle u across veil plate rimmed shade switch thumbnail_size of_line wants_quick_menu
    reveal_focus track bubble
emaki.interface.menu_helpers as look: nudge chosen choose_next keys_of buttons_of PadTyping
emaki.interface.sliding: _sin _cos SlidingScreen
emaki.keymap: Keysyms
emaki.language.announcing: get_statement_name
emaki.language.lexer: SubParse Arguments Lexer
emaki.language.older_names: listed_range Object cmp reduce reload
emaki.language.screen_statements: Statement register_sl_statement register_sl_displayable
emaki.language.scry: Scry
emaki.language.statements: StatementKind register_statement ParsedStatement
emaki.layered.image: Composed LayeredImage LayeredImageProxy
emaki.layered.layers: format_function Always Attribute Condition ConditionGroup
emaki.namespace: _pack_arguments
emaki.older.anim as anim: Filmstrip Blink State Edge _Walk SMAnimation TransitionAnimation
emaki.older.containers: Container
emaki.older.functions: _Shown display_say show_display_say get_reshow_say reshow_say count_displayables_in_layer
    get_editable_input_value movie_start_displayable movie_stop music_start music_stop toggle_music predict
emaki.older.inner_modules as inner: interpolate interpolate_spline Matrix2D _Images _Stores _Script Execution
    open_bytes path_of py_exec substitute
emaki.older.layout as layout: yesno_screen yesno_prompt invoke_yesno_prompt defaults
emaki.older.motions: _Course _Between _Placed Motion _Orbit _revolving Revolve Alpha FactorZoom SizeZoom Zoom RotoZoom
emaki.older.moves: MoveFactory MoveIn ZoomInOut OldMoveTransition
emaki.older.store_functions: hyperlink_styler hyperlink_function hyperlink_sensitive toggle_skipping nvl_clear_next
emaki.older.theme as theme: RoundRect _plain
emaki.preferences: _Volumes _ByMixer Preferences reset preferences Preferences.volumes Preferences.mute
emaki.reading.accessibility: toggle_options
emaki.reading.actions: Skip HideInterface Screenshot _save_screenshot
emaki.reading.pace: Pace ModalPause
emaki.reading.self_voicing: voice_text queue_text
emaki.reading.skipping: is_skipping get_skipping stop_skipping choice_for_skipping
emaki.renpy.attributes: get_available_image_tags get_available_image_attributes get_ordered_image_attributes
    check_image_attributes copy_images
emaki.renpy.dialogue as renpy: alt
emaki.renpy.flow: Context jump call return_statement jump_out_of_context full_restart warp_to_line quit utter_restart
    invoke_in_new_context call_in_new_context context context_dynamic context_nesting_level dynamic has_label
    get_all_labels get_filename_line call_stack_depth pop_call get_return_stack set_return_stack
emaki.renpy.focus: get_tooltip capture_focus clear_capture_focus get_focus_rect focus_coordinates set_focus
    set_mouse_pos
emaki.renpy.images: image get_registered_image has_image list_images can_show show hide scene get_showing_tags
    get_attributes showing get_image_bounds image_size start_predict stop_predict start_predict_screen
    stop_predict_screen
emaki.renpy.interaction: interact pause transition with_statement input restart_interaction end_interaction
    queue_event get_mouse_pos clear_keymap_cache
emaki.renpy.layers: show_layer_at change_zorder get_zorder_list get_at_list get_transition get_ongoing_transition
emaki.renpy.menus: show_menu ask confirm
emaki.renpy.screens: ShownScreen has_screen define_screen use_screen show_above_all show_screen get_screen hide_screen
    call_screen current_screen local_scope get_displayable get_displayable_properties get_adjustment NamedWidget
    get_screen_variable set_screen_variable notify display_notify variant
emaki.renpy.script: is_init_phase atl_warper lex_string scry load_string reload_script load_module munge
    not_infinite_loop invoke_in_thread add_python_directory add_to_all_stores try_compile try_eval
emaki.renpy.system: loadable open_file list_files open_url put_clipboard_text get_clipboard_text set_fullscreen
    get_physical_size set_physical_size screenshot error pure partial curry is_in_test
emaki.renpy.text: substitute filter_text_tags transform_text check_text_tags
emaki.renpy.translation: TranslationInfo is_translatable known_languages translate_string translate_now
    join_paragraphs translate_and_fill get_translation_identifier get_translation_info locale_to_language
    change_language
emaki.renpy.versions: _Version version
emaki.smooth_changes as smooth_changes: start retune update ended
emaki.state.dice: Dice dice
emaki.state.keeper: Persistent save_persistent register_persistent persistent
emaki.state.multi_persistent: MultiPersistent
emaki.state.replay: call_replay end_replay
emaki.state.saving: take_screenshot before_menu save force_autosave save_before_leaving _load load get_save_data
emaki.state.seen: is_seen is_seen_allowed mark_current_seen count_dialogue_blocks count_seen_dialogue_blocks
    count_newly_seen_dialogue_blocks seen_label mark_label_seen mark_label_unseen seen_image mark_image_seen
    mark_image_unseen seen_audio mark_audio_seen mark_audio_unseen
emaki.state.slots: can_load slot_json slot_mtime slot_screenshot list_slots newest_slot list_saved_games copy_save
    rename_save unlink_save
emaki.state.story_changes as smooth_changes: Change
emaki.state.timeline: checkpoint in_rollback in_fixed_rollback roll_forward_info roll_forward_result block_rollback
    fix_rollback suspend_rollback retain_after_load can_rollback get_identifier_checkpoints rollback get_game_runtime
    clear_game_runtime
emaki.state.tracking: SlottedNoRollback NoRollback MultiRevertable
emaki.testing as test: Settings settings
emaki.translatable: _
emaki.ui as ui: interact show_made show_made_by_action take_made calls_ui add at layer close detached clear remove
    _timer _label _Conditional jumpsoutofcontext callsinnewcontext invokesinnewcontext text null image label timer input
    textbutton imagebutton on hotspot hotbar key keymap mousearea saybehavior pausebehavior window frame button
    viewport transform drag sizer conditional bar vbar slider vslider scrollbar vscrollbar fixed hbox vbox grid side
    draggroup imagemap vpgrid
emaki.units: absolute position
emaki.verbatim: Verbatim Typed _Joined
pygame as pygame: Color init _missing
pygame.event as pygame.event: Event
pygame.key as pygame.key: _Pressed get_pressed get_mods name
pygame.mouse as pygame.mouse: get_pos get_pressed set_pos set_visible
pygame.rect as pygame: Rect
pygame.scrap as pygame.scrap: init put get
pygame.time as pygame.time: get_ticks
"""
# The modules that a game can hold.
_MODULES = {"emaki": "emaki", "renpy": "emaki.renpy", "renpy.audio": "emaki.audio", "im": "emaki.im", "ui": "emaki.ui",
            "renpy.audio.filter": "emaki.audio.filter", "smooth_changes": "emaki.smooth_changes",
            "look": "emaki.interface.look", "pygame": "pygame",
            **{f"pygame.{name}": f"pygame.{name}" for name in "event key locals mouse rect scrap time".split()}}


def _read_homes() -> dict[str, tuple[str, str]]:
    homes = {f"module {id}": (module, "") for id, module in _MODULES.items()}
    for line in _HOMES.strip().replace("\n    ", " ").splitlines():
        heading, _, names = line.partition(":")
        module, _, prefix = heading.partition(" as ")
        for id, _, name in (each.partition("=") for each in names.split()):
            homes[f"{prefix}.{id}" if prefix else id] = module, name or id
    return homes


# By id: a module, and a name in it.
HOMES = _read_homes()
_ids: dict[int, str] = {}
_unindexed: dict[str, list[str]] = {}
for _id, (_module, _) in HOMES.items():
    _unindexed.setdefault(_module, []).append(_id)


def find(id: str) -> Any:
    """Raises KeyError."""
    module, name = HOMES[id]
    found = lazy.load(module)
    for part in name.split(".") if name else ():
        found = getattr(found, part)
    return found


def id_of(value: Any) -> str | None:
    """Imports nothing: the game cannot hold what comes from a module that is not loaded."""
    for module in _unindexed.keys() & sys.modules.keys() if id(value) not in _ids else ():
        for each in _unindexed.pop(module):
            _ids.setdefault(id(find(each)), each)
    return _ids.get(id(value))
