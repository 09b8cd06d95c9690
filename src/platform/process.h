#pragma once

#include <functional>

namespace emaki {

/// The first call of a program: it makes the standard streams take UTF-8 as it is, and paths of any length work.
void prepare_process();

/// Runs the program's work, on a stack that suits the system.
int run_main(const std::function<int()>& work);

/// How long the calling thread has run, without its waits.
[[nodiscard]] double busy_seconds();

/// Whether a person has started the program from a desktop, so that nobody reads its output. If the system has opened
/// a console for it alone, that is closed.
bool leave_console_if_on_desktop();

}  // namespace emaki
