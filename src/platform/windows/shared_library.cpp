#include "platform/shared_library.h"

#include <fmt/core.h>

#include "platform/folders.h"
#include "platform/windows/win32.h"

namespace emaki {

SharedLibrary::SharedLibrary(std::string_view name, int major_version) {
    const std::string file = fmt::format("{}-{}.dll", name, major_version);
    // Never from the working folder, which is the game's.
    handle_ = LoadLibraryExW((program_file().parent_path() / "emaki" / "libraries" / file).c_str(), nullptr,
                             LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    if (handle_ == nullptr) throw LibraryError(fmt::format("{}: {}", file, last_system_error().message()));
}

void* SharedLibrary::address_of(const char* name) const {
    const FARPROC address = GetProcAddress(static_cast<HMODULE>(handle_), name);
    if (address == nullptr) throw LibraryError(fmt::format("{}: {}", name, last_system_error().message()));
    return reinterpret_cast<void*>(address);
}

}  // namespace emaki
