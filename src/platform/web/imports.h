#pragma once

#include <cstddef>
#include <utility>

// The functions of the page, which ports/web/page/imports.ts implements.
extern "C" {

// These suspend the engine, and meanwhile the page may call `emaki_mix` and the handlers of input.
void page_fetch_file(const char* path);
/// With `until_woken`, input and finished downloads end it early.
void page_sleep(double seconds, bool until_woken);
void page_present();
void page_await_context();
/// The caller frees the answer.
char* page_ask(const char* service, const char* arguments);
/// Each of these takes a blob, and gives 0 if the browser cannot decode it.
int page_decode_picture(int blob);
int page_decode_sound(int blob, bool is_video);
int page_open_video(int blob, double seconds);

bool page_has_file(const char* path);
bool page_request_file(const char* path);
void page_wake();
/// Whether the engine has kept the page from its work for so long that sound would stop.
bool page_is_starved();
double page_busy_seconds();
bool page_is_fullscreen();
bool page_is_context_lost();
void page_set_fullscreen(bool fullscreen);
void page_set_clipboard(const char* text);
/// A height of 0 ends the typing.
void page_set_caret(int x, int y, int height);
void page_open_url(const char* url);

int page_new_blob();
void page_add_to_blob(int blob, const char* bytes, std::size_t count);
void page_release(int object);
/// These three are for a picture, or a video's present frame. The pixels are RGBA, not premultiplied.
int page_width(int picture);
int page_height(int picture);
void page_copy_pixels(int picture, void* into);
/// Keeps it playing at about this time. Returns whether it has a frame that has not been copied.
bool page_steer_video(int video, double seconds);
/// A sound is at 48 kHz, and its channels are in the order of a WAV file's.
double page_sound_frames(int sound);
int page_sound_channels(int sound);
/// Gives `frames` samples of each channel in turn.
void page_read_sound(int sound, double first, int frames, float* into);

/// Has the page call `emaki_mix` until that returns false.
void page_start_sound();
/// Negative unless sound is being played.
double page_queued_seconds();
}

namespace emaki {

/// Owns one of the page's objects.
class PageObject {
public:
    explicit PageObject(int handle) : handle_(handle) {}
    PageObject(PageObject&& other) noexcept : handle_(std::exchange(other.handle_, 0)) {}
    ~PageObject() {
        if (handle_ != 0) page_release(handle_);
    }

    [[nodiscard]] int get() const { return handle_; }
    explicit operator bool() const { return handle_ != 0; }

private:
    int handle_;
};

/// Lets the page play sound, take input and draw, if it has not had a turn for a while.
void let_page_work();

}  // namespace emaki
