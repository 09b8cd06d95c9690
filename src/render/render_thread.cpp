#include "render/render_thread.h"

#include <SDL_video.h>

#include <stdexcept>
#include <string>
#include <utility>

#include "base/threads.h"
#include "platform/native_window.h"
#include "platform/sleep.h"
#include "render/gl_device.h"

namespace emaki {
namespace {

NoOpenGl no_context() { return NoOpenGl(SDL_GetError()); }

/// Null if there is none to be had.
SDL_GLContext create_context(SDL_Window* window) {
    for (const int on_reset : {SDL_GL_CONTEXT_RESET_LOSE_CONTEXT, SDL_GL_CONTEXT_RESET_NO_NOTIFICATION}) {
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_RESET_NOTIFICATION, on_reset);
        if (SDL_GLContext context = SDL_GL_CreateContext(window)) return context;
    }
    return nullptr;
}

void* find_reset_status() {
    if (prepared_gl_api() == GlApi::kCore) {
        return SDL_GL_ExtensionSupported("GL_ARB_robustness") == SDL_TRUE
                   ? SDL_GL_GetProcAddress("glGetGraphicsResetStatusARB")
                   : nullptr;
    }
    if (SDL_GL_ExtensionSupported("GL_KHR_robustness") == SDL_TRUE)
        return SDL_GL_GetProcAddress("glGetGraphicsResetStatusKHR");
    if (SDL_GL_ExtensionSupported("GL_EXT_robustness") == SDL_TRUE)
        return SDL_GL_GetProcAddress("glGetGraphicsResetStatusEXT");
    return nullptr;
}

}  // namespace

RenderThread::RenderThread(SDL_Window* window, bool vsync)
    : window_(window), vsync_(vsync), context_(create_context(window)) {
    if (context_ == nullptr) throw no_context();
    try {
        load_gl_functions();
    } catch (const NoOpenGl&) {
        SDL_GL_DeleteContext(context_);
        throw;
    }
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
        const Job job = std::exchange(task.job, nullptr);
        if (!try_job(job)) {
            replace_context();
            if (!try_job(job)) throw std::runtime_error("The graphics driver was reset twice by the same frame.");
        }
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

void RenderThread::start_device() {
    SDL_GL_SetSwapInterval(vsync_ ? 1 : 0);  // A driver that cannot still draws.
    reset_status_ = reinterpret_cast<decltype(reset_status_)>(find_reset_status());
    device_ = std::make_unique<GlDevice>();
}

bool RenderThread::try_job(const Job& job) {
    // The main thread may have had another renderer's context since the last job.
    if (SDL_GL_GetCurrentContext() != context_ && SDL_GL_MakeCurrent(window_, context_) != 0) throw no_context();
    if (context_ == nullptr) throw no_context();
    if (!device_) start_device();
    const auto is_lost = [&] {
        return has_lost_graphics() || (reset_status_ != nullptr && reset_status_() != GL_NO_ERROR);
    };
    try {
        job(*device_);
    } catch (const std::exception&) {
        if (is_lost()) return false;
        throw;
    }
    return !is_lost();
}

void RenderThread::replace_context() {
    constexpr int kMostTries = 50;
    constexpr double kSecondsBetweenTries = 0.1;
    const AtlasUpdate atlas = device_->atlas_contents();
    release_context();
    SDL_GL_DeleteContext(context_);
    await_graphics();
    context_ = create_context(window_);
    // The card may still be starting again.
    for (int tries = 1; context_ == nullptr && tries < kMostTries; ++tries) {
        sleep_seconds(kSecondsBetweenTries);
        context_ = create_context(window_);
    }
    if (context_ == nullptr) throw no_context();
    start_device();
    device_->update_atlas(atlas);
}

void RenderThread::release_context() {
    if (device_) SDL_GL_MakeCurrent(window_, context_);
    device_.reset();
    SDL_GL_MakeCurrent(window_, nullptr);
}

}  // namespace emaki
