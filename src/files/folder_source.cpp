#include "files/folder_source.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

#include "base/errors.h"
#include "platform/folders.h"
#include "platform/utf8_path.h"

namespace emaki {
namespace fs = std::filesystem;

fs::path FolderSource::path_of(std::string_view name) const { return folder_ / utf8_path(name); }

std::vector<std::string> FolderSource::list() const {
    std::vector<std::string> names;
    std::error_code failure;
    const auto options =
        fs::directory_options::follow_directory_symlink | fs::directory_options::skip_permission_denied;
    for (fs::recursive_directory_iterator at(folder_, options, failure), end; at != end; at.increment(failure)) {
        std::error_code ignored;
        const bool loops = at->is_symlink(ignored) && at->is_directory(ignored) && leads_back(at->path());
        if (loops || to_utf8(at->path().filename()).starts_with('.')) {
            at.disable_recursion_pending();
        } else if (at->is_regular_file(ignored)) {
            names.push_back(to_utf8(at->path().lexically_relative(folder_)));
        }
    }
    std::ranges::sort(names);
    return names;
}

bool FolderSource::contains(std::string_view name) const {
    std::error_code ignored;
    return fs::is_regular_file(path_of(name), ignored);
}

std::uint64_t FolderSource::size(std::string_view name) const {
    std::error_code failure;
    const std::uint64_t size = fs::file_size(path_of(name), failure);
    if (failure) throw GameError(fmt::format("cannot read '{}': {}", location(name), failure.message()));
    return size;
}

std::unique_ptr<std::istream> FolderSource::open(std::string_view name) const {
    auto stream = std::make_unique<std::ifstream>(path_of(name), std::ios::binary);
    if (!*stream) throw GameError(fmt::format("cannot open '{}'", location(name)));
    return stream;
}

std::string FolderSource::location(std::string_view name) const { return to_utf8(path_of(name).lexically_normal()); }

std::optional<fs::path> FolderSource::disk_path(std::string_view name) const {
    return path_of(name).lexically_normal();
}

}  // namespace emaki
