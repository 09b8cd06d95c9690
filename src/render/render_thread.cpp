#include "render/render_thread.h"

#include <SDL_video.h>

#include <stdexcept>
#include <string>
#include <utility>

#include "render/gl_device.h"

namespace emaki {
namespace {

std::runtime_error no_context() {
    return std::runtime_error(std::string("OpenGL ES 3.0 could not be started: ") + SDL_GetError());
}

}  // namespace

RenderThread::RenderThread(SDL_Window* window, bool vsync) : context_(SDL_GL_CreateContext(window)) {
    if (context_ == nullptr) throw no_context();
    SDL_GL_MakeCurrent(window, nullptr);
    thread_ = std::thread([=, this] { run(window, vsync); });
}

RenderThread::~RenderThread() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    task_came_.notify_one();
    thread_.join();
    SDL_GL_DeleteContext(context_);
}

RenderThread::Ticket RenderThread::submit(Job job, std::function<void()> after) {
    std::unique_lock lock(mutex_);
    tasks_.push_back({std::move(job), std::move(after)});
    const Ticket ticket = ++submitted_;
    lock.unlock();
    task_came_.notify_one();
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

void RenderThread::run(SDL_Window* window, bool vsync) {
    std::optional<GlDevice> device;
    std::unique_lock lock(mutex_);
    while (true) {
        task_came_.wait(lock, [&] { return stopping_ || !tasks_.empty(); });
        if (tasks_.empty()) break;
        Task task = std::move(tasks_.front());
        tasks_.pop_front();
        lock.unlock();
        std::exception_ptr failure;
        try {
            if (!device) {
                if (SDL_GL_MakeCurrent(window, context_) != 0) throw no_context();
                SDL_GL_SetSwapInterval(vsync ? 1 : 0);  // A driver that cannot still draws.
                device.emplace();
            }
            std::exchange(task.job, nullptr)(device.value());
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        if (!failure_) failure_ = failure;
        ++done_;
        lock.unlock();
        task_done_.notify_all();
        if (task.after) task.after();
        lock.lock();
    }
    device.reset();
    SDL_GL_MakeCurrent(window, nullptr);
}

}  // namespace emaki
