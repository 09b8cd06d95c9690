#include "session/loop_guard.h"

#include <fmt/core.h>

#include "base/clock.h"
#include "platform/process.h"
#include "platform/termination.h"

namespace emaki {
namespace {

constexpr double kWarnAfterSeconds = 2;
/// A closed window first gives the game this many checks, about a second, to get to its own quit prompt.
constexpr int kChecksBeforeClosing = 5;
constexpr int kMostIgnored = 5;

Diagnostic as_warning(Diagnostic diagnostic) {
    diagnostic.severity = Severity::warning;
    return diagnostic;
}

}  // namespace

LoopGuard::LoopGuard(InputSource& input_source, Interpreter& python, const LifecycleHooks& hooks, Log& log)
    : input_source_(input_source), python_(python), hooks_(hooks), log_(log), watchdog_([this](unsigned stretch) {
          check(stretch);
      }) {}

void LoopGuard::wait(double deadline, bool settled, Inbox& inbox) {
    struct Turn {
        Watchdog& watchdog;
        ~Turn() { watchdog.turn(); }
    };
    watchdog_.turn();
    const Turn back{watchdog_};
    input_source_.wait(deadline, settled, inbox);
}

void LoopGuard::begin(unsigned stretch) {
    if (std::exchange(stretch_, stretch) == stretch) return;
    checks_ = ignored_ = 0;
    warn_at_ = busy_seconds() + kWarnAfterSeconds;
    allowed_seconds_ = stop_after_seconds;
    stop_at_ = busy_seconds() + allowed_seconds_;
}

void LoopGuard::allow(double seconds) {
    begin(watchdog_.stretch());
    warn_at_ = kNever;
    allowed_seconds_ = seconds;
    stop_at_ = busy_seconds() + seconds;
}

Place LoopGuard::running_line() const {
    // What lies outside the story's entry is not part of the loop.
    if (const Place place = python_.running_line(hooks_.story_entry_file->text()); place.file != nullptr) return place;
    return story != nullptr && story->current() != nullptr ? story->current()->place : Place();
}

void LoopGuard::check(unsigned stretch) {
    begin(stretch);
    const double now = busy_seconds();
    poll_termination();
    const bool closing = input_source_.is_closing() && ++checks_ > kChecksBeforeClosing;
    const bool stopping = now >= stop_at_;
    if (!closing && !stopping && now < warn_at_) return;

    const std::string sign =
        stopping ? fmt::format("has not waited for {} seconds", allowed_seconds_) : "never waits here";
    const Diagnostic report =
        running_line().diagnostic("this looks like an infinite loop: the game " + sign, codes::kInfiniteLoop);
    if (!stopping && (std::exchange(warn_at_, kNever) != kNever || (closing && ignored_ == 0)))
        log_.warn(as_warning(report));
    if (!closing && !stopping) return;
    if (++ignored_ > kMostIgnored) {
        // The loop catches every exception.
        fmt::print(stderr, "{}\n", report.text());
        std::_Exit(EXIT_FAILURE);
    }
    if (stopping) throw ScriptError(report);
    throw_python_error(*hooks_.QuitException);
}

}  // namespace emaki
