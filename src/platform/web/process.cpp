// A page is one program, with no others, no signals, and files that nobody else changes.
#include "platform/process.h"

#include <cstdio>
#include <cstdlib>

#include "platform/child_process.h"
#include "platform/folders.h"
#include "platform/memory.h"
#include "platform/page.h"
#include "platform/termination.h"
#include "platform/watcher.h"
#include "platform/web/imports.h"

namespace emaki {
namespace {

class StillWatcher final : public FileWatcher {
public:
    void watch(const std::filesystem::path& /*file*/) override {}
    void watch_tree(const std::filesystem::path& /*folder*/) override {}
    [[nodiscard]] std::vector<std::filesystem::path> take_changes() override { return {}; }
};

/// Chromium's profiler of memory, which some players have on, crashes if it walks to the end of the stack that JSPI
/// makes. It follows 256 frames at most, so the engine runs below more than that.
[[gnu::noinline]] int run_deep(const std::function<int()>& work) {
#ifdef __WASM_EXCEPTIONS__
    static volatile int frames_left = 400;
    frames_left = frames_left - 1;
    const int status = frames_left > 0 ? run_deep(work) : work();
    frames_left = 0;  // So that the call is not turned into a jump.
    return status;
#else
    return work();
#endif
}

}  // namespace

void prepare_process() {}

int run_main(const std::function<int()>& work) {
    int status = EXIT_FAILURE;
    try {
        status = run_deep(work);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
    }
    static_cast<void>(ask_page("end", "[" + std::to_string(status) + "]"));
    return status;
}

double busy_seconds() { return page_busy_seconds(); }

const std::filesystem::path& program_file() {
    static const std::filesystem::path file = "/player";
    return file;
}

std::vector<std::filesystem::path> python_library(const std::filesystem::path& engine,
                                                  const std::filesystem::path& /*installed*/) {
    return {engine / "python_library"};
}

void become_program(const std::filesystem::path& /*program*/, std::vector<std::string> /*arguments*/) {
    static_cast<void>(ask_page("reload", "[]"));
    std::abort();
}

void catch_termination(std::function<void()> /*on_request*/) {}

bool is_terminating() { return false; }

void poll_termination() {}

std::unique_ptr<FileWatcher> make_file_watcher(std::function<void()> /*wake*/, Log& /*log*/) {
    return std::make_unique<StillWatcher>();
}

void* map_pages(std::size_t bytes) {
    constexpr std::size_t kCacheLine = 64;
    return std::aligned_alloc(kCacheLine, (bytes + kCacheLine - 1) / kCacheLine * kCacheLine);
}

// WebAssembly's memory is one block, which never shrinks.
void* map_sparse_pages(std::size_t /*bytes*/) { return nullptr; }
std::size_t sparse_pages_cost(std::size_t bytes, std::size_t /*written*/) { return bytes; }
void release_freed_memory() {}

void unmap_pages(void* memory, std::size_t /*bytes*/) { std::free(memory); }

void keep_freed_memory() {}

}  // namespace emaki
