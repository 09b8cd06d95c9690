#include "platform/system_fonts.h"

namespace emaki {

std::optional<std::filesystem::path> SystemFonts::by_file_name(std::string_view file_name) {
    if (file_name.find('/') != std::string_view::npos) return std::nullopt;
    // Games name the copy that comes with Ren'Py.
    if (file_name.ends_with("OpenDyslexic3-Regular.ttf")) file_name = "OpenDyslexic-Regular.otf";
    return find_installed(file_name);
}

}  // namespace emaki
