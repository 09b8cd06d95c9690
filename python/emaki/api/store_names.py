"""The classes, functions and objects that the store starts with."""

from emaki.core.action import Action, SelectedIf, SensitiveIf
from emaki.core.color import Color
from emaki.core.equality import DictEquality, FieldEquality
from emaki.core.preferences import _preferences, preferences
from emaki.core.translatable import _
from emaki.core.units import absolute, position
from emaki.dialogue.character import ADVCharacter, Character, DynamicCharacter, adv, centered, name_only, narrator
from emaki.dialogue.character import vcentered
from emaki.dialogue.choices import display_menu as menu
from emaki.dialogue.dialogue_window import _window_hide, _window_show
from emaki.dialogue.history import HistoryEntry
from emaki.dialogue.nvl import NVLCharacter, nvl, nvl_clear, nvl_erase, nvl_hide, nvl_menu, nvl_narrator, nvl_show
from emaki.dialogue.nvl import nvl_show_core
from emaki.dialogue.say import alt, extend, say_by_name as say
from emaki.dialogue.side_image import HasSideImage, SideImage
from emaki.dialogue.voice import GetCharacterVolume, _get_voice_info, voice, voice_can_replay, voice_replay
from emaki.dialogue.voice import voice_sustain
from emaki.graphics.dynamic import ConditionSwitch, DynamicDisplayable, DynamicImage
from emaki.graphics.fonts import FontGroup
from emaki.graphics.images import AlphaMask, Borders, Composite, Crop, Flatten, Frame, Image, ImageReference
from emaki.graphics.images import LiveComposite, LiveCrop, LiveTile, Null, Placeholder, Solid, Tile
from emaki.graphics.matrix import BrightnessMatrix, ColorMatrix, ColorizeMatrix, ContrastMatrix, HueMatrix
from emaki.graphics.matrix import IdentityMatrix, InvertMatrix, Matrix, OpacityMatrix, SaturationMatrix, SepiaMatrix
from emaki.graphics.matrix import TintMatrix
from emaki.graphics.motions import Animation, Move, Pan, Swing
from emaki.graphics.moves import CropMove, MoveTransition, PushMove, define
from emaki.graphics.particles import Particles, SnowBlossom, Sprite, SpriteManager
from emaki.graphics.shaders import Model
from emaki.graphics.space import Camera, OffsetMatrix, RotateMatrix, ScaleMatrix, SplineMatrix, TransformMatrix
from emaki.graphics.style import Style, style
from emaki.graphics.text import ParameterizedText, Text
from emaki.graphics.transform import At, Position, Transform, _warper, center, default, left, offscreenleft
from emaki.graphics.transform import offscreenright, reset, right, top, topleft, topright, truecenter
from emaki.graphics.transitions import AlphaDissolve, ComposeTransition, Dissolve, Fade, ImageDissolve
from emaki.graphics.transitions import MultipleTransition, Pause, Pixellate, blinds, dissolve, fade, pixellate, squares
from emaki.graphics.widgets import Bar, Button, Drag, DragGroup, Fixed, Grid, HBox, ImageButton, Input, Side, TextButton
from emaki.graphics.widgets import VBox, Viewport, Window
from emaki.interface.actions.audio import GetMixer, PauseAudio, Play, Queue, SetMixer, SetMute, Stop, ToggleMute
from emaki.interface.actions.combining import Confirm, If, InvertSelected
from emaki.interface.actions.control import Call, CurrentScreenName, Jump, Notify, NullAction, Return, With
from emaki.interface.actions.data import AddToSet, CycleDict, CycleField, CycleLocalVariable, CycleScreenVariable
from emaki.interface.actions.data import CycleVariable, IncrementDict, IncrementField, IncrementLocalVariable
from emaki.interface.actions.data import IncrementScreenVariable, IncrementVariable, RemoveFromSet, SetDict, SetField
from emaki.interface.actions.data import SetLocalVariable, SetScreenVariable, SetVariable, ToggleDict, ToggleField
from emaki.interface.actions.data import ToggleLocalVariable, ToggleScreenVariable, ToggleSetMembership, ToggleVariable
from emaki.interface.actions.desktop import CopyToClipboard, OpenDirectory, OpenURL
from emaki.interface.actions.file_pages import FileCurrentPage, FileCurrentScreenshot, FileJson, FileLoadable
from emaki.interface.actions.file_pages import FileNewest, FilePage, FilePageName, FilePageNameInputValue, FilePageNext
from emaki.interface.actions.file_pages import FilePagePrevious, FileSaveName, FileScreenshot, FileSlotName, FileTime
from emaki.interface.actions.file_pages import FileUsedSlots
from emaki.interface.actions.files import Continue, FileAction, FileDelete, FileLoad, FileSave, FileTakeScreenshot
from emaki.interface.actions.files import QuickLoad, QuickSave
from emaki.interface.actions.focus import CaptureFocus, ClearFocus, GetFocusRect, GetTooltip, ToggleFocus, Tooltip
from emaki.interface.actions.input import MouseMove, QueueEvent, Scroll
from emaki.interface.actions.language import Language
from emaki.interface.actions.menu import GamepadCalibrate, GamepadExists, Help, MainMenu, Quit, ShowMenu, Start
from emaki.interface.actions.preference import Preference
from emaki.interface.actions.reading import HideInterface, Skip
from emaki.interface.actions.rollback import EndReplay, Replay, RestartStatement, RollForward, Rollback
from emaki.interface.actions.rollback import RollbackToIdentifier
from emaki.interface.actions.screenshot import Screenshot
from emaki.interface.actions.transfer import ExportSaves, ImportSaves
from emaki.interface.actions.voice import PlayCharacterVoice, SetCharacterVolume, SetVoiceMute, ToggleVoiceMute
from emaki.interface.actions.voice import VoiceReplay
from emaki.interface.controls.input_values import DictInputValue, DisableAllInputValues, FieldInputValue, InputValue
from emaki.interface.controls.input_values import LocalVariableInputValue, ScreenVariableInputValue, VariableInputValue
from emaki.interface.controls.pointer import MouseDisplayable
from emaki.interface.controls.values import AnimatedValue, AudioPositionValue, BarValue, DictValue, FieldValue
from emaki.interface.controls.values import LocalVariableValue, MixerValue, ScreenVariableValue, StaticValue
from emaki.interface.controls.values import VariableValue, XScrollValue, YScrollValue
from emaki.interface.look.contents import main_menu_screen
from emaki.interface.sliding import _cos, _sin, history, pause_screen
from emaki.interface.style_preferences import StylePreference
from emaki.language.layered.image import LayeredImage, LayeredImageProxy
from emaki.language.layered.layers import Attribute, Condition, ConditionGroup
from emaki.persistence.shared.multi_persistent import MultiPersistent
from emaki.runtime.audio.data import AudioData
from emaki.runtime.movie import Movie
from emaki.runtime.rollback.tracking import MultiRevertable, NoRollback, SlottedNoRollback
from emaki.runtime.screen_actions import Function, Hide, Show, ShowTransient, ToggleScreen
from emaki.runtime.staging import ShowingSwitch
