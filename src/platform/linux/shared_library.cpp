#include "platform/shared_library.h"

#include <dlfcn.h>
#include <fmt/core.h>

namespace emaki {

SharedLibrary::SharedLibrary(std::string_view name, int major_version)
    : handle_(dlopen(fmt::format("lib{}.so.{}", name, major_version).c_str(), RTLD_LAZY | RTLD_LOCAL)) {
    if (handle_ == nullptr) throw LibraryError(dlerror());
}

void* SharedLibrary::address_of(const char* name) const {
    void* const address = dlsym(handle_, name);
    if (address == nullptr) throw LibraryError(dlerror());
    return address;
}

}  // namespace emaki
