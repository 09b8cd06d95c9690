#include "platform/atomic_write.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <random>

namespace emaki {
namespace {

std::error_code last_error() { return {errno, std::generic_category()}; }

std::error_code fill_draft(int draft, std::string_view bytes, Durability durability) {
    while (!bytes.empty()) {
        const ssize_t written = write(draft, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return last_error();
        bytes.remove_prefix(std::max<ssize_t>(written, 0));
    }
    // EINVAL: the file system has no way to do it.
    return durability == Durability::kOnDisk && fsync(draft) != 0 && errno != EINVAL ? last_error() : std::error_code();
}

}  // namespace

std::error_code write_atomically(const std::filesystem::path& path, std::string_view bytes, Durability durability) {
    // Hidden, so that the watcher and the list of a game's files pass it over.
    const std::filesystem::path draft_path = path.parent_path() / fmt::format(".emaki-{:x}", std::random_device{}());
    const int draft = open(draft_path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (draft < 0) return last_error();
    // A file system that has no permissions refuses this.
    if (struct stat old{}; lstat(path.c_str(), &old) == 0 && S_ISREG(old.st_mode)) fchmod(draft, old.st_mode & 0777);
    std::error_code failure = fill_draft(draft, bytes, durability);
    if (close(draft) != 0 && !failure) failure = last_error();
    if (!failure && std::rename(draft_path.c_str(), path.c_str()) != 0) failure = last_error();
    if (failure) unlink(draft_path.c_str());
    return failure;
}

}  // namespace emaki
