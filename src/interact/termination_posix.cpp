#include <SDL_events.h>
#include <semaphore.h>

#include <atomic>
#include <csignal>
#include <thread>

#include "interact/termination.h"

namespace emaki {
namespace {

constexpr std::chrono::seconds kTimeToEnd{15};

std::atomic<int> caught_signal = 0;
sem_t signalled;

/// A handler may not call SDL, so it wakes a thread that does.
void note_signal(int number) {
    caught_signal = number;
    sem_post(&signalled);
}

void end_on_signal() {
    while (sem_wait(&signalled) != 0) continue;
    SDL_Event quit{.type = SDL_QUIT};
    SDL_PushEvent(&quit);
    std::this_thread::sleep_for(kTimeToEnd);
    std::signal(caught_signal, SIG_DFL);
    std::raise(caught_signal);
}

}  // namespace

void catch_termination() {
    sem_init(&signalled, 0, 0);
    std::thread(end_on_signal).detach();
    std::signal(SIGTERM, note_signal);
    std::signal(SIGINT, note_signal);
    if (std::signal(SIGHUP, note_signal) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // As under `nohup`.
}

bool is_terminating() { return caught_signal != 0; }

}  // namespace emaki
