#include "platform/folders.h"

#include <sys/auxv.h>

#include <cstdlib>
#include <system_error>

namespace emaki {

const std::filesystem::path& program_file() {
    // Unlike /proc/self/exe, this is there in a chroot too.
    static const auto file = std::filesystem::canonical(reinterpret_cast<const char*>(getauxval(AT_EXECFN)));
    return file;
}

std::vector<std::filesystem::path> python_library(const std::filesystem::path& engine,
                                                  const std::filesystem::path& installed) {
    // A packed game brings its own.
    const std::filesystem::path brought = engine / "python_library";
    if (std::filesystem::exists(brought)) return {brought / "modules.zip", brought};
    return {installed, installed / "lib-dynload"};
}

std::filesystem::path make_temporary_folder() {
    std::string pattern = std::filesystem::temp_directory_path() / "emaki-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr)
        throw std::system_error(errno, std::generic_category(), "cannot make a temporary folder");
    return pattern;
}

}  // namespace emaki
