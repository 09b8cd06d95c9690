"""What differs between systems. The build chooses the back end, which must have every name that is imported here."""

import sys

import _emaki

__all__ = ["PYTHON_PACKAGES", "FileLock", "Speech", "make_private", "machine", "pictures_folder", "replace_file",
           "set_file_time", "stamp_file", "sync_file", "sync_folder", "usable_name", "user_cache_folder",
           "user_data_folder"]

if sys.platform == "win32":
    from emaki.platform.windows.files import FileLock, make_private, replace_file, set_file_time, stamp_file, sync_file
    from emaki.platform.windows.files import sync_folder, usable_name
    from emaki.platform.windows.speech import Speech
    from emaki.platform.windows.system import PYTHON_PACKAGES, machine, pictures_folder, user_cache_folder
    from emaki.platform.windows.system import user_data_folder
elif _emaki.platform == "linux":
    from emaki.platform.linux.files import FileLock, make_private, replace_file, set_file_time, stamp_file, sync_file
    from emaki.platform.linux.files import sync_folder, usable_name
    from emaki.platform.linux.speech import Speech
    from emaki.platform.linux.system import PYTHON_PACKAGES, machine, pictures_folder, user_cache_folder
    from emaki.platform.linux.system import user_data_folder
elif sys.platform == "emscripten":
    from emaki.platform.web.files import FileLock, make_private, replace_file, set_file_time, stamp_file, sync_file
    from emaki.platform.web.files import sync_folder, usable_name
    from emaki.platform.web.speech import Speech
    from emaki.platform.web.system import PYTHON_PACKAGES, machine, pictures_folder, user_cache_folder
    from emaki.platform.web.system import user_data_folder
else:
    raise ImportError(f"emaki.platform has no back end for {_emaki.platform}")
