#include "platform/atomic_write.h"

#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "platform/windows/win32.h"

namespace emaki {
namespace {

std::error_code write_draft(const std::filesystem::path& path, std::string_view bytes, Durability durability) {
    const Handle draft = owned(CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW, 0, nullptr));
    if (!draft) return last_system_error();
    constexpr std::size_t kMostAtOnce = 1 << 24;
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        const auto size = static_cast<DWORD>(std::min(bytes.size(), kMostAtOnce));
        if (WriteFile(draft.get(), bytes.data(), size, &written, nullptr) == FALSE) return last_system_error();
    }
    const bool failed = durability == Durability::kOnDisk && FlushFileBuffers(draft.get()) == FALSE;
    return failed ? last_system_error() : std::error_code();
}

/// A virus scanner or an indexer may hold either file for a moment.
std::error_code move_into_place(const std::filesystem::path& draft, const std::filesystem::path& path) {
    constexpr DWORD kLongestWaitMs = 1024;
    for (DWORD wait = 1;; wait *= 2) {
        if (MoveFileExW(draft.c_str(), path.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != FALSE)
            return {};
        const std::error_code failure = last_system_error();
        if (wait > kLongestWaitMs ||
            (failure.value() != ERROR_ACCESS_DENIED && failure.value() != ERROR_SHARING_VIOLATION))
            return failure;
        Sleep(wait);
    }
}

}  // namespace

std::error_code write_atomically(const std::filesystem::path& path, std::string_view bytes, Durability durability) {
    // Its name makes the watcher and the list of a game's files pass it over.
    const std::filesystem::path draft = path.parent_path() / fmt::format(".emaki-{:x}", std::random_device{}());
    std::error_code failure = write_draft(draft, bytes, durability);
    if (!failure) failure = move_into_place(draft, path);
    if (failure) DeleteFileW(draft.c_str());
    return failure;
}

}  // namespace emaki
