#include "files/game_files.h"

#include <fmt/core.h>
#include <unicode/normalizer2.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <fstream>

#include "base/errors.h"

namespace emaki {
namespace fs = std::filesystem;
namespace {

/// One spelling for all the names that Windows or macOS would take for the same file.
std::string fold(std::string name) {
    std::ranges::replace(name, '\\', '/');
    name = fs::path(name).relative_path().lexically_normal().string();
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* composer = icu::Normalizer2::getNFCInstance(status);
    std::string folded;
    return composer->normalize(icu::UnicodeString::fromUTF8(name).foldCase(), status).toUTF8String(folded);
}

bool is_file(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

/// Whether a link leads to a folder on the way to it, which would list the same files over and over.
bool leads_back(const fs::path& link) {
    std::error_code ignored;
    for (fs::path above = link; above.has_relative_path();) {
        above = above.parent_path();
        if (fs::equivalent(above, link, ignored)) return true;
    }
    return false;
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit_bytes) {
    std::error_code failure;
    const std::uintmax_t size = fs::file_size(path, failure);
    if (failure) throw GameError(fmt::format("cannot read '{}': {}", path.string(), failure.message()));
    if (size > limit_bytes) {
        throw GameError(fmt::format("'{}' is larger than the limit of {} MB", path.string(), limit_bytes >> 20));
    }
    std::ifstream stream(path, std::ios::binary);
    if (!stream) throw GameError(fmt::format("cannot open '{}'", path.string()));
    std::string bytes(size, '\0');
    stream.read(bytes.data(), static_cast<std::streamsize>(size));
    bytes.resize(stream.gcount());
    return bytes;
}

GameFiles::GameFiles(const fs::path& root) : root_(fs::weakly_canonical(fs::absolute(root))) { rescan(); }

std::optional<fs::path> GameFiles::find(std::string_view name, std::string_view subfolder) const {
    if (name.find('\0') != std::string_view::npos) return std::nullopt;
    std::vector<std::string> candidates{std::string(name)};
    if (!subfolder.empty()) candidates.push_back(fmt::format("{}/{}", subfolder, name));
    for (const std::string& candidate : candidates) {
        if (const fs::path path = root_ / candidate; is_file(path)) return path.lexically_normal();
    }
    const std::scoped_lock lock(mutex_);
    for (const std::string& candidate : candidates) {
        const auto found = by_folded_name_.find(fold(candidate));
        if (found != by_folded_name_.end() && is_file(root_ / found->second)) return root_ / found->second;
    }
    return std::nullopt;
}

std::vector<std::string> GameFiles::list() const {
    const std::scoped_lock lock(mutex_);
    return names_;
}

void GameFiles::rescan() {
    std::vector<std::string> names;
    std::error_code failure;
    const auto options =
        fs::directory_options::follow_directory_symlink | fs::directory_options::skip_permission_denied;
    for (fs::recursive_directory_iterator at(root_, options, failure), end; at != end; at.increment(failure)) {
        std::error_code ignored;
        const bool loops = at->is_symlink(ignored) && at->is_directory(ignored) && leads_back(at->path());
        if (loops || at->path().filename().string().starts_with('.')) {
            at.disable_recursion_pending();
        } else if (at->is_regular_file(ignored)) {
            names.push_back(at->path().lexically_relative(root_).string());
        }
    }
    std::ranges::sort(names);
    StringMap<std::string> by_folded_name;
    for (const std::string& name : names) by_folded_name.try_emplace(fold(name), name);
    const std::scoped_lock lock(mutex_);
    names_ = std::move(names);
    by_folded_name_ = std::move(by_folded_name);
}

}  // namespace emaki
