#pragma once

#include <deque>

#include "audio/audio_system.h"
#include "base/frame_times.h"
#include "interact/display.h"
#include "interact/input_source.h"
#include "interact/picture_watch.h"
#include "interact/presenter.h"
#include "interact/transitions.h"

namespace emaki {

struct InteractionOptions {
    double timeout = kNever;  ///< Seconds after which it ends, with False.
    bool ends_with_transition = false;
    bool with_none = true;  ///< Unless set, what was transient is still on the old side of the next transition.
};

/// The event loop. It is re-entrant: an action or a line of Python may start an interaction inside another.
class InteractionLoop {
public:
    InteractionLoop(const ScreenServices& services, InteractionHooks hooks, Display& display, InputSource& input_source,
                    AudioSystem& audio, GameFiles& files, const Params& params);

    /// Shows the scene and waits for a result.
    Value interact(const InteractionOptions& options);
    /// Runs the screens again before the next frame.
    void restart() { restart_wanted_ = true; }
    /// Used by the next interaction, or the next restart of this one. With no `layer` it is for the whole scene.
    void set_transition(Value transition, const std::string& layer = {});
    /// The one that is `under_way`, or else the one that is waiting. None if there is none.
    [[nodiscard]] Value transition(std::string_view layer, bool under_way) const;
    /// `with None`: the scene as it stands is what the next transition starts from.
    void mark_old_scene();
    void post(InputEvent event);
    /// Has the hook `do_idle_work` called between frames, in `delay` seconds at the latest. It is given how long it may
    /// take, and returns when it is next due.
    void schedule_idle_work(double delay);
    /// The player's limit, which can only lower that of `params.conf`. 0 lifts it.
    void limit_frame_rate(double per_second);

    /// While the pause screen is open, the timers and waits of the context stand still.
    void set_paused(bool paused);
    /// The clock, less all the time that this context has been paused for.
    [[nodiscard]] double story_time() const;

    /// The innermost interaction, as of its last wait.
    struct Waiting {
        unsigned number = 0;
        double deadline = kNever;  ///< When it runs out, or its line goes on by itself.
        bool is_transition = false;
    };
    [[nodiscard]] const Waiting& waiting() const { return waiting_; }

    /// Of the innermost context.
    SceneLists& scene() { return contexts_.back().lists; }
    /// Brings the nodes up to date with the scene, and returns them.
    const Presenter& presenter();
    /// The nodes as they are, which may be behind the scene.
    [[nodiscard]] const Presenter& presented() const { return contexts_.back().presenter; }
    /// A context starts with its parent's scene, and leaves that as it was.
    void push_context();
    void pop_context();
    /// Replaces the scene, with no hide animations.
    void reset_scene(SceneLists lists);

    /// For the scene of each context.
    void each_scene(const std::function<void(SceneLists&)>& visit);
    /// After an edit: edited screens get new nodes, and with `all_nodes` so does everything else.
    void follow_edit(bool all_nodes);
    /// Runs the screens and lays the scene out, but draws nothing. Throws the game's mistakes.
    void rehearse();
    /// Takes what concerns it from a changed params.conf.
    void set_params(const Params& params);

    /// The last frame, as the window shows it.
    Surface screenshot();

    Value default_transform;
    /// If set, frames go to it and not to the window, which then need never open.
    Painter* stand_in = nullptr;
    StringMap<std::vector<std::string>> pad_bindings;
    /// Called once an interaction's first frame is on its way.
    std::function<void()> predict;
    /// Called before the screens run again. It may throw, to leave a line that was edited or is in the wrong language.
    std::function<void()> check_line;
    /// In developer mode, it takes the files that have changed in the place of `pictures`. Returns when it is next due.
    std::function<double()> follow_files;
    /// The story's place, for the log.
    std::function<SourceLocation()> where;
    PictureWatch pictures;
    /// Of running the screens, layout and recording.
    FrameTimes frame_times;

private:
    struct Context {
        SceneLists lists;
        Presenter presenter;
        int interactions = 0;
        double paused_since = kNever;
        double paused_seconds = 0;                      ///< Before that.
        std::vector<std::weak_ptr<Node>> paused_nodes;  ///< Those that may have an alarm set.
    };

    struct Interaction {
        InteractionOptions options;
        Transitions transitions;
        double deadline = kNever;   ///< In story time.
        double pace_time = kNever;  ///< When the `keep_pace` hook asked to be called again.
        bool started = false;
        unsigned number = 0;
    };

    Value run(Interaction& interaction);
    void finish_interaction(bool with_none);
    [[nodiscard]] bool is_paused() const { return contexts_.back().paused_since != kNever; }
    [[nodiscard]] double clock_time_of(double story_time) const;
    [[nodiscard]] bool unsettled() const { return restart_wanted_ || stage_.layout_wanted(); }
    /// When to turn to the next frame in which things only move. Until then the loop takes input.
    [[nodiscard]] double motion_due();
    void refresh(Interaction& interaction);
    void run_screens(Interaction& interaction);
    void draw(Node& root);
    void follow_caret();
    void do_idle_work();
    void wait(const Interaction& interaction);
    void keep_pace(Interaction& interaction);
    void handle_next_event();
    void handle(InputEvent event);

    ScreenServices services_;
    InteractionHooks hooks_;
    Stage& stage_;
    Display& display_;
    InputSource& input_source_;
    AudioSystem& audio_;
    double shortest_frame_seconds_ = 0;
    double chosen_frame_seconds_ = 0;  // The player's.
    double frame_seconds_ = 0;
    std::deque<Context> contexts_;
    Inbox inbox_;
    Waiting waiting_;
    unsigned interactions_begun_ = 0;
    NodePtr old_scene_;
    NodePtr drawn_;
    StringMap<Value> next_transitions_;
    const Transitions* under_way_ = nullptr;
    double wake_time_ = kNever;
    double idle_work_due_ = kNever;
    double files_due_ = kNever;
    double last_tick_ = -kNever;
    double last_upload_tick_ = -kNever;
    bool restart_wanted_ = false;
    bool in_motion_ = false;  // A screen drives a smooth change.
    bool syncing_ = false;
    bool refreshing_ = false;
};

}  // namespace emaki
