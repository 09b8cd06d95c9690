#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

struct SDL_Window;

namespace emaki {

class GlDevice;

/// Owns the OpenGL context, and runs jobs with it in order. `wait` throws what an earlier job threw.
/// If the driver loses the context, it makes another with the same atlas, and runs the job that noticed once more.
/// Where the engine has no threads, `submit` runs the job itself.
class RenderThread {
public:
    using Job = std::function<void(GlDevice&)>;
    /// Counts jobs from 1.
    using Ticket = std::uint64_t;

    RenderThread(SDL_Window* window, bool vsync);
    RenderThread(const RenderThread&) = delete;
    RenderThread& operator=(const RenderThread&) = delete;
    /// Runs the jobs that are left.
    ~RenderThread();

    /// `after` runs on the thread once the job counts as done, even if it failed.
    Ticket submit(Job job, std::function<void()> after = {});
    [[nodiscard]] bool done(Ticket ticket) const;
    void wait(Ticket ticket);

private:
    struct Task {
        Job job;
        std::function<void()> after;
    };

    void run();
    void perform(Task task);
    void start_device();
    /// Returns false if the context was lost meanwhile, and then throws nothing.
    bool try_job(const Job& job);
    void replace_context();
    void release_context();

    SDL_Window* window_;
    bool vsync_;
    void* context_;
    std::unique_ptr<GlDevice> device_;      // Only for the thread that runs the jobs.
    unsigned (*reset_status_)() = nullptr;  // Null if the driver does not tell of resets.
    mutable std::mutex mutex_;
    std::condition_variable task_came_;
    std::condition_variable task_done_;
    std::deque<Task> tasks_;
    Ticket submitted_ = 0;
    Ticket done_ = 0;
    bool stopping_ = false;
    std::exception_ptr failure_;
    std::thread thread_;
};

}  // namespace emaki
