#include <semaphore.h>

#include <atomic>
#include <csignal>
#include <thread>

#include "platform/termination.h"

namespace emaki {
namespace {

constexpr std::chrono::seconds kTimeToEnd{15};

std::atomic<int> caught_signal = 0;
sem_t signalled;

/// A handler may call next to nothing, so it wakes a thread.
void note_signal(int number) {
    caught_signal = number;
    sem_post(&signalled);
}

void end_on_signal(const std::function<void()>& on_request) {
    while (sem_wait(&signalled) != 0) continue;
    on_request();
    std::this_thread::sleep_for(kTimeToEnd);
    std::signal(caught_signal, SIG_DFL);
    std::raise(caught_signal);
}

}  // namespace

void catch_termination(std::function<void()> on_request) {
    sem_init(&signalled, 0, 0);
    std::thread(end_on_signal, std::move(on_request)).detach();
    std::signal(SIGTERM, note_signal);
    std::signal(SIGINT, note_signal);
    if (std::signal(SIGHUP, note_signal) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // As under `nohup`.
}

bool is_terminating() { return caught_signal != 0; }

}  // namespace emaki
