#include <sys/auxv.h>

#include "session/folders.h"

namespace emaki {

const std::filesystem::path& program_file() {
    // Unlike /proc/self/exe, this is there in a chroot too.
    static const auto file = std::filesystem::canonical(reinterpret_cast<const char*>(getauxval(AT_EXECFN)));
    return file;
}

}  // namespace emaki
