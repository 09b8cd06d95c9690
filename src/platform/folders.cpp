#include "platform/folders.h"

namespace emaki {
namespace fs = std::filesystem;

bool leads_back(const fs::path& link) {
    std::error_code ignored;
    for (fs::path above = link; above.has_relative_path();) {
        above = above.parent_path();
        if (fs::equivalent(above, link, ignored)) return true;
    }
    return false;
}

}  // namespace emaki
