#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

// Arguments are UTF-8.
namespace emaki {

/// Runs `work` in a process of its own, and returns its exit status. The caller must have no other threads.
int run_in_child_process(const std::function<int()>& work);

/// Runs a program from the PATH, with no shell, and returns its exit status. Throws std::system_error if it cannot.
int run_program(std::vector<std::string> arguments);

/// Puts `program` in this process's place. `arguments` begin with its name. Throws std::system_error if it cannot.
[[noreturn]] void become_program(const std::filesystem::path& program, std::vector<std::string> arguments);

}  // namespace emaki
