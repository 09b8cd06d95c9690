#include "platform/folders.h"

#include <fmt/core.h>

#include <random>

#include "platform/windows/win32.h"

namespace emaki {
namespace fs = std::filesystem;

const fs::path& program_file() {
    static const fs::path file = [] {
        constexpr DWORD kLongestPath = 32'768;
        std::wstring name(kLongestPath, 0);
        name.resize(GetModuleFileNameW(nullptr, name.data(), kLongestPath));
        return fs::path(name);
    }();
    return file;
}

std::vector<fs::path> python_library(const fs::path& /*engine*/, const fs::path& /*installed*/) {
    const fs::path own = program_file().parent_path() / "emaki";
    return {own / "python_library.zip", own / "python_library"};
}

fs::path make_temporary_folder() {
    // The user's temporary folder is private already.
    while (true) {
        fs::path folder = fs::temp_directory_path() / fmt::format("emaki-{:x}", std::random_device{}());
        if (fs::create_directory(folder)) return folder;
    }
}

}  // namespace emaki
