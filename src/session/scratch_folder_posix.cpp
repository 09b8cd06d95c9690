#include <cstdlib>
#include <system_error>

#include "session/scratch_folder.h"

namespace emaki {

ScratchFolder::ScratchFolder() {
    std::string pattern = (std::filesystem::temp_directory_path() / "emaki-XXXXXX").string();
    if (mkdtemp(pattern.data()) == nullptr)
        throw std::system_error(errno, std::generic_category(), "cannot make a temporary folder");
    path_ = pattern;
}

}  // namespace emaki
