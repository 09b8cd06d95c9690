"""`EditorHooks` of src/language_server/hooks.h."""

from emaki.tools.editor.engine import begin, engine_names, picture_of
from emaki.tools.editor.grammar import read_grammar
from emaki.tools.editor.manual import manual_entry
from emaki.tools.editor.names import read_names
from emaki.tools.editor.uris import base64_of, path_of_uri, uri_of_path

__all__ = ["base64_of", "begin", "engine_names", "manual_entry", "path_of_uri", "picture_of", "read_grammar",
           "read_names", "uri_of_path"]
