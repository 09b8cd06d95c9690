#include "render/render_thread.h"

#include <SDL_video.h>

#include <stdexcept>
#include <string>
#include <utility>

#include "base/threads.h"
#include "render/gl_device.h"

namespace emaki {
namespace {

std::runtime_error no_context() {
    return std::runtime_error(std::string("OpenGL ES 3.0 could not be started: ") + SDL_GetError());
}

}  // namespace

RenderThread::RenderThread(SDL_Window* window, bool vsync)
    : window_(window), vsync_(vsync), context_(SDL_GL_CreateContext(window)) {
    if (context_ == nullptr) throw no_context();
    SDL_GL_MakeCurrent(window, nullptr);
    if (has_threads()) thread_ = std::thread([this] { run(); });
}

RenderThread::~RenderThread() {
    if (thread_.joinable()) {
        {
            const std::lock_guard lock(mutex_);
            stopping_ = true;
        }
        task_came_.notify_one();
        thread_.join();
    } else {
        release_context();
    }
    SDL_GL_DeleteContext(context_);
}

RenderThread::Ticket RenderThread::submit(Job job, std::function<void()> after) {
    Task task{std::move(job), std::move(after)};
    std::unique_lock lock(mutex_);
    const Ticket ticket = ++submitted_;
    if (thread_.joinable()) {
        tasks_.push_back(std::move(task));
        lock.unlock();
        task_came_.notify_one();
    } else {
        lock.unlock();
        perform(std::move(task));
    }
    return ticket;
}

bool RenderThread::done(Ticket ticket) const {
    const std::lock_guard lock(mutex_);
    return done_ >= ticket;
}

void RenderThread::wait(Ticket ticket) {
    std::unique_lock lock(mutex_);
    task_done_.wait(lock, [&] { return done_ >= ticket; });
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void RenderThread::run() {
    std::unique_lock lock(mutex_);
    while (true) {
        task_came_.wait(lock, [&] { return stopping_ || !tasks_.empty(); });
        if (tasks_.empty()) break;
        Task task = std::move(tasks_.front());
        tasks_.pop_front();
        lock.unlock();
        perform(std::move(task));
        lock.lock();
    }
    release_context();
}

void RenderThread::perform(Task task) {
    std::exception_ptr failure;
    try {
        // The main thread may have had another renderer's context since the last job.
        if (SDL_GL_GetCurrentContext() != context_ && SDL_GL_MakeCurrent(window_, context_) != 0) throw no_context();
        if (!device_) {
            SDL_GL_SetSwapInterval(vsync_ ? 1 : 0);  // A driver that cannot still draws.
            device_ = std::make_unique<GlDevice>();
        }
        std::exchange(task.job, nullptr)(*device_);
    } catch (...) {
        failure = std::current_exception();
    }
    {
        const std::lock_guard lock(mutex_);
        if (!failure_) failure_ = failure;
        ++done_;
    }
    task_done_.notify_all();
    if (task.after) task.after();
}

void RenderThread::release_context() {
    if (device_) SDL_GL_MakeCurrent(window_, context_);
    device_.reset();
    SDL_GL_MakeCurrent(window_, nullptr);
}

}  // namespace emaki
