#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

// Arguments are UTF-8.
namespace emaki {

/// Runs a program, by its path or from the PATH, with no shell, and returns its exit status. Throws std::system_error
/// if it cannot.
int run_program(std::vector<std::string> arguments);

/// A program that runs meanwhile, with its output discarded. It is ended with this object.
class BackgroundProgram {
public:
    /// `arguments` begin with its path. Throws std::system_error.
    explicit BackgroundProgram(std::vector<std::string> arguments);
    BackgroundProgram(const BackgroundProgram&) = delete;
    BackgroundProgram& operator=(const BackgroundProgram&) = delete;
    ~BackgroundProgram();

    /// It does not wait.
    [[nodiscard]] bool has_ended();

private:
    std::intptr_t process_ = 0;  // 0 once it has ended.
};

/// Puts `program` in this process's place. `arguments` begin with its name. Throws std::system_error if it cannot.
[[noreturn]] void become_program(const std::filesystem::path& program, std::vector<std::string> arguments);

}  // namespace emaki
