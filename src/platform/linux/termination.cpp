#include "platform/termination.h"

#include <semaphore.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <thread>
#include <utility>

#include "base/threads.h"

namespace emaki {
namespace {

constexpr std::chrono::seconds kTimeToEnd{15};

std::atomic<int> caught_signal = 0;
sem_t signalled;
std::function<void()> polled_request;

void end_by_caught_signal(int /*alarm*/ = 0) {
    std::signal(caught_signal, SIG_DFL);
    std::raise(caught_signal);
}

/// A handler may call next to nothing, so it wakes a thread.
void wake_thread(int number) {
    caught_signal = number;
    sem_post(&signalled);
}

void set_alarm(int number) {
    if (caught_signal.exchange(number) != 0) return;
    std::signal(SIGALRM, end_by_caught_signal);
    alarm(kTimeToEnd.count());
}

void end_on_signal(const std::function<void()>& on_request) {
    while (sem_wait(&signalled) != 0) continue;
    on_request();
    std::this_thread::sleep_for(kTimeToEnd);
    end_by_caught_signal();
}

}  // namespace

void catch_termination(std::function<void()> on_request) {
    if (has_threads()) {
        sem_init(&signalled, 0, 0);
        std::thread(end_on_signal, std::move(on_request)).detach();
    } else {
        polled_request = std::move(on_request);
    }
    const auto handler = has_threads() ? wake_thread : set_alarm;
    std::signal(SIGTERM, handler);
    std::signal(SIGINT, handler);
    if (std::signal(SIGHUP, handler) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // As under `nohup`.
}

bool is_terminating() { return caught_signal != 0; }

void poll_termination() {
    if (is_terminating() && polled_request) std::exchange(polled_request, nullptr)();
}

}  // namespace emaki
