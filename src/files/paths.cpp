#include "files/paths.h"

#include "base/ascii.h"

namespace emaki {
namespace fs = std::filesystem;

bool lies_inside(const fs::path& folder, const fs::path& path) {
    const fs::path way = (folder / path).lexically_normal().lexically_relative(folder);
    return !way.empty() && *way.begin() != "..";
}

fs::path in_any_case(const fs::path& folder, std::string_view name) {
    std::error_code failure;
    if (fs::exists(folder / name, failure)) return folder / name;
    for (fs::directory_iterator at(folder, failure), end; at != end; at.increment(failure)) {
        if (ascii_lower(at->path().filename().native()) == name) return at->path();
    }
    return folder / name;
}

}  // namespace emaki
