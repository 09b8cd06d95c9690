#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <system_error>

#include "platform/child_process.h"

namespace emaki {
namespace {

std::vector<char*> null_ended(std::vector<std::string>& arguments) {
    std::vector<char*> words(arguments.size() + 1);
    for (std::size_t index = 0; index < arguments.size(); ++index) words[index] = arguments[index].data();
    return words;
}

}  // namespace

int run_program(std::vector<std::string> arguments) {
    const std::vector<char*> words = null_ended(arguments);
    std::fflush(nullptr);
    pid_t child = 0;
    if (const int error = posix_spawnp(&child, words[0], nullptr, nullptr, words.data(), environ); error != 0)
        throw std::system_error(error, std::generic_category(), fmt::format("cannot run '{}'", arguments[0]));
    int status = 0;
    if (waitpid(child, &status, 0) != child) return 1;
    if (WIFSIGNALED(status)) fmt::print(stderr, "{} was ended by signal {}\n", arguments[0], WTERMSIG(status));
    return WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}

BackgroundProgram::BackgroundProgram(std::vector<std::string> arguments) {
    const std::vector<char*> words = null_ended(arguments);
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
    pid_t child = 0;
    const int error = posix_spawn(&child, words[0], &streams, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    if (error != 0)
        throw std::system_error(error, std::generic_category(), fmt::format("cannot run '{}'", arguments[0]));
    process_ = child;
}

BackgroundProgram::~BackgroundProgram() {
    if (process_ == 0) return;
    kill(static_cast<pid_t>(process_), SIGKILL);
    waitpid(static_cast<pid_t>(process_), nullptr, 0);
}

bool BackgroundProgram::has_ended() {
    if (process_ != 0 && waitpid(static_cast<pid_t>(process_), nullptr, WNOHANG) != 0) process_ = 0;
    return process_ == 0;
}

void become_program(const std::filesystem::path& program, std::vector<std::string> arguments) {
    std::fflush(nullptr);
    execv(program.c_str(), null_ended(arguments).data());
    throw std::system_error(errno, std::generic_category(), fmt::format("cannot run '{}'", program.native()));
}

}  // namespace emaki
