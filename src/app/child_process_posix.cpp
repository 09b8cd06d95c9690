#include <fmt/core.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <system_error>

#include "app/child_process.h"

namespace emaki {

int run_in_child_process(const std::function<int()>& work) {
    std::fflush(nullptr);
    const pid_t child = fork();
    if (child == 0) {
        const int status = work();
        std::fflush(nullptr);
        _exit(status);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0)
        throw std::system_error(errno, std::generic_category(), "cannot start a process");
    if (WIFEXITED(status)) return WEXITSTATUS(status);
    fmt::print(stderr, "the game was ended by signal {}\n", WTERMSIG(status));
    return 1;
}

}  // namespace emaki
