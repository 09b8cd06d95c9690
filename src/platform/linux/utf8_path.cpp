#include "platform/utf8_path.h"

namespace emaki {

std::string to_utf8(const std::filesystem::path& path) { return path.native(); }

std::filesystem::path utf8_path(std::string_view text) { return text; }

}  // namespace emaki
