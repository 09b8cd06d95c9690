#include "platform/page.h"

#include <stdexcept>

namespace emaki {

bool is_in_page() { return false; }

bool request_file(const std::filesystem::path& /*file*/) { return true; }

std::string ask_page(const std::string& service, const std::string& /*arguments*/) {
    throw std::runtime_error(service + " needs a browser");
}

}  // namespace emaki
