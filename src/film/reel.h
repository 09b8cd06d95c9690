#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>

#include "audio/film_moment.h"
#include "image/surface.h"

namespace emaki {

class Log;

enum class FrameUse : std::uint8_t {
    kColor,
    kSideMask,  ///< The right half's red is the left half's alpha.
    kMask,      ///< Red becomes alpha.
};

/// A moment of a film that may loop.
struct ReelPlace {
    std::int64_t round = 0;
    double seconds = 0;

    auto operator<=>(const ReelPlace&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm.
};

/// Decodes the pictures of one film on a thread of its own, a few ahead of the one that was last asked for.
/// Where the engine has no threads, `frame_at` decodes what it needs.
class Reel {
public:
    struct Frame {
        SurfacePtr picture;
        ReelPlace until;  ///< When the next takes its place.
    };

    Reel(std::shared_ptr<const Film> film, FrameUse use, ReelPlace start, Log& log);
    ~Reel();

    /// The frame for `place`, which must not go back. If that is not decoded within `patience`, an earlier one that
    /// has not been given before; or, failing that too, nothing.
    [[nodiscard]] std::optional<Frame> frame_at(ReelPlace place, std::chrono::milliseconds patience);
    /// Its pictures cannot be read. That has been reported.
    [[nodiscard]] bool failed() const;

private:
    struct Decoding;

    void decode_ahead(const std::stop_token& quit);
    /// Whether another frame is wanted. The mutex is locked.
    [[nodiscard]] bool has_room() const;
    /// Opens the film, or moves on by one frame, which may be dropped. Reports a failure.
    void step(ReelPlace wanted);
    void decode_frame(ReelPlace wanted);
    void deliver(Frame frame);

    std::shared_ptr<const Film> film_;
    FrameUse use_;
    Log& log_;
    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Frame> ready_;
    ReelPlace wanted_;
    std::int64_t decoding_round_;
    bool failed_ = false;
    std::unique_ptr<Decoding> decoding_;  // Only for the thread that decodes.
    std::jthread thread_;                 // Last, so that it ends first.
};

}  // namespace emaki
