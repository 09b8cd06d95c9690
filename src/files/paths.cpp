#include "files/paths.h"

#include "base/ascii.h"
#include "platform/utf8_path.h"

namespace emaki {
namespace fs = std::filesystem;

bool lies_inside(const fs::path& folder, const fs::path& path) {
    const fs::path way = (folder / path).lexically_normal().lexically_relative(folder);
    return !way.empty() && *way.begin() != "..";
}

fs::path in_any_case(const fs::path& folder, std::string_view name) {
    fs::path exact = folder / utf8_path(name);
    std::error_code failure;
    if (fs::exists(exact, failure)) return exact;
    for (fs::directory_iterator at(folder, failure), end; at != end; at.increment(failure)) {
        if (ascii_lower(to_utf8(at->path().filename())) == name) return at->path();
    }
    return exact;
}

}  // namespace emaki
