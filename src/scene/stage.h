#pragma once

#include <functional>
#include <optional>
#include <random>

#include "base/log.h"
#include "image/oversampling.h"
#include "scene/focus.h"
#include "scene/hooks.h"
#include "scene/image_table.h"
#include "scene/keymap.h"
#include "scene/node.h"

namespace emaki {

class FontLibrary;
class GameFiles;
class Projector;
class Renderer;
class SurfaceCache;
class HitTester;
class Typesetter;
struct AtlProgram;

/// What a layout under way carries down the tree, and gathers on the way back.
struct LayoutPass {
    double now = 0;
    double shown_since = 0;  ///< When the tag that is being laid out first appeared.
    Node* imagemap = nullptr;
    Node* drag_group = nullptr;
    bool in_button = false;
    std::uint32_t layout_version = 1;
    std::uint32_t poll_version = 1;
    int depth = 0;

    double wake_time = kNever;
    bool polls = false;
};

/// What the stage needs from the rest of the engine. All of it must outlive the stage.
struct StageServices {
    const Clock& clock;
    Log& log;
    const SceneHooks& hooks;
    const GameFiles& files;
    SurfaceCache& surfaces;
    FontLibrary& fonts;
    Typesetter& typesetter;
    /// The renderer starts with the window, which opens only once init code has chosen its size.
    std::function<Renderer&()> renderer;
    /// Evaluates the expressions of an `atl` property.
    std::function<std::shared_ptr<const AtlProgram>(const Value&)> compile_atl;
};

/// What all nodes share: styles, image names, the focus, and the passes that lay out and draw a tree.
class Stage : public StageServices {
public:
    explicit Stage(StageServices services);
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    StyleSheet styles;
    ImageTable images{hooks.layered_images};
    Keymap keymap;
    Focus focus;
    AutomaticOversampling oversampling;
    std::minstd_rand dice;       ///< For ATL's `choice`.
    double text_cps = 0;         ///< The player's typing speed; 0 shows text at once.
    float drag_radius = 10;      ///< How far a pressed button is pulled before its viewport takes the drag.
    bool developer = true;       ///< A missing picture shows as a box that says why.
    bool lists_text = false;     ///< All text is among the listeners, so that a scripted test can find it.
    bool rewrites_text = false;  ///< The game has custom text tags, or a `config.replace_text`.

    /// Where the game's own things stay, if the canvas is larger than the game.
    std::optional<Rect> picture_box;

    /// Sets nothing, for nodes that have no style.
    [[nodiscard]] const Style& bare_style() const { return bare_style_; }
    LayoutPass& pass() { return pass_; }

    /// Lays out a whole tree. Returns the time at which it next wants a frame.
    double lay_out(Node& root, Vec2 canvas);
    /// Lays out a node that is in no tree.
    Vec2 measure(Node& node, Vec2 room);
    /// Draws a tree, and hands its listeners to the focus.
    void draw(Node& root, Painter& painter);

    /// Something looks different from the last frame.
    void request_frame() { frame_wanted_ = true; }
    [[nodiscard]] bool frame_wanted() const { return frame_wanted_; }
    /// Nodes that answer input are to be measured again.
    void repoll();
    /// The game's variables may have changed, so buttons and dynamic images look at them again.
    void note_game_changed();
    /// Pictures or fonts changed, so every node is measured again.
    void invalidate_all();
    [[nodiscard]] bool layout_wanted() const { return layout_wanted_ || frame_wanted_; }
    [[nodiscard]] std::uint32_t game_version() const { return game_version_; }

    /// Runs an action, or a list of them. A result other than None ends the interaction.
    void run_action(const Value& action);
    /// Ends the interaction, unless `result` is None.
    void finish(Value result);
    /// What `finish` was given, once.
    Value take_result() { return std::exchange(result_, Value()); }
    [[nodiscard]] bool finished() const { return !result_.is_none(); }

    /// The screen whose statements or actions are running; null outside any.
    Node* screen = nullptr;
    /// The node whose action is running, if any.
    const Node* acting = nullptr;
    /// Plays the videos that `Movie` nodes show. It outlives their last layout.
    Projector* projector = nullptr;
    /// Set while the inspector has the tree drawn for it.
    HitTester* hit_tester = nullptr;
    /// Windows by `size_group`.
    StringMap<std::vector<std::weak_ptr<Node>>> size_groups;
    /// Pictures that were wanted and could not be had, so that their files can be watched for.
    StringSet failed_pictures;

private:
    void begin_pass();

    Style bare_style_;
    LayoutPass pass_;
    Value result_;
    std::uint32_t game_version_ = 1;
    std::uint32_t style_version_ = 0;
    bool frame_wanted_ = true;
    bool layout_wanted_ = true;
};

}  // namespace emaki
