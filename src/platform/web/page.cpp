#include "platform/page.h"

#include <cstdarg>
#include <cstdint>
#include <cstdlib>
#include <memory>

#include "platform/sleep.h"
#include "platform/web/imports.h"

namespace emaki {

bool is_in_page() { return true; }

bool request_file(const std::filesystem::path& file) { return page_request_file(file.c_str()); }

std::string ask_page(const std::string& service, const std::string& arguments) {
    return std::unique_ptr<char, decltype(&std::free)>(page_ask(service.c_str(), arguments.c_str()), std::free).get();
}

void let_page_work() {
    if (page_is_starved()) page_sleep(0, false);
}

void sleep_seconds(double seconds) {
    if (seconds > 0) page_sleep(seconds, false);
}

}  // namespace emaki

// The linker puts these in the place of the C library's own, for Python and the libraries too.
extern "C" {

int __real___syscall_openat(int folder, std::intptr_t path, int flags, ...);

/// A packed file is downloaded when it is first opened.
int __wrap___syscall_openat(int folder, std::intptr_t path, int flags, ...) {
    std::va_list rest;
    va_start(rest, flags);
    const int mode = va_arg(rest, int);
    va_end(rest);
    const auto* name = reinterpret_cast<const char*>(path);
    if (!page_has_file(name)) page_fetch_file(name);
    return __real___syscall_openat(folder, path, flags, mode);
}

/// Every sleep comes down to this, which would spin.
void __wrap_emscripten_thread_sleep(double milliseconds) { emaki::sleep_seconds(milliseconds / 1000); }
}
