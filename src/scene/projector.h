#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "base/clock.h"
#include "scene/value.h"
#include "video/video_decoder.h"

namespace emaki {

class AudioSystem;
class Stage;

/// Gives `Movie` nodes the pictures of the movie channels, and starts and stops their videos as they come and go.
/// A video is on stage for as long as each layout of the whole tree measures one of its nodes.
class Projector {
public:
    struct View {
        SurfacePtr picture;  ///< After the video's end, its last. Null before its first.
        bool playing = false;
        double due = kNever;  ///< On the clock: when to look again.
    };

    /// Makes itself the stage's.
    Projector(Stage& stage, AudioSystem& audio);

    void begin_layout();
    /// Stops the videos that the layout did not meet.
    void end_layout();

    /// `movie`, a Python `Movie`, has a video to play on `channel`. Of two that want one channel, the newcomer wins.
    void claim(const std::string& channel, const Value& movie, bool newcomer);
    /// Plays the video of each channel that is `wanted` from its start.
    void start_again(const std::function<bool(const std::string& channel)>& wanted);
    /// With no sound card to keep up with, it waits for the exact frame.
    [[nodiscard]] View look(const std::string& channel, FrameUse use);
    /// Whether this layout has met a `Movie` of the author's on the channel. `mark` says that it now has.
    bool has_audience(const std::string& channel, bool mark);
    /// The last picture of a group of movies, for reading and writing.
    [[nodiscard]] SurfacePtr& group_picture(const std::string& group);

private:
    struct Projection {
        std::shared_ptr<const Video> video;
        std::unique_ptr<VideoDecoder> decoder;
        SurfacePtr picture;
        bool seen = false;
    };
    struct Showing {
        Value movie;
        Value heir;  ///< Another that wants the channel, and has it when `movie` goes.
        bool seen = false;
    };
    struct Group {
        SurfacePtr picture;
        bool seen = false;
    };

    Stage& stage_;
    AudioSystem& audio_;
    std::map<std::pair<std::string, FrameUse>, Projection> projections_;
    std::map<std::string, Showing> showings_;
    std::map<std::string, Group> groups_;
    std::vector<std::string> audiences_;
};

}  // namespace emaki
