#pragma once

#include "analysis/inspection.h"
#include "base/worker_pool.h"
#include "files/game_file.h"
#include "report/terminal.h"

namespace emaki {

/// Checks the images, pictures, sounds and fonts that scripts name.
class AssetChecker {
public:
    explicit AssetChecker(Inspection& inspection);

    /// It and all that it holds.
    void displayable(const Value& value, const Place& place) { displayable(value, place, 0); }
    /// An image where it is defined. Each is looked into once.
    void definition(const std::string& name, const Place& place);
    /// The name of a `show`, whose attributes may add to those that are on the screen.
    void shown(const ImageName& name, const Place& place);
    /// The attributes of a say statement, which may be those of a side image.
    void spoken(const std::string& tag, std::span<const std::string> attributes, const Place& place);
    void settings(const Settings& settings, const Place& place) { this->settings(settings, place, 0); }
    /// One name or a list.
    void sound(const Value& files, std::string_view channel, const Place& place);
    void font(std::string_view name, const Place& place);
    void shader(const Value& parts, const Place& place);
    /// Any file that must merely exist. Returns where it is.
    std::optional<GameFile> file(std::string_view name, std::string_view subfolder, const Place& place);

    /// Decodes the pictures and opens the sounds that were named, and compares the names of all files.
    /// With `headers_only`, a picture that is damaged further in goes unnoticed.
    void finish(WorkerPool& workers, bool headers_only, Progress& progress);

private:
    enum class Medium : std::uint8_t { picture, sound, video };

    struct Use {
        Medium medium;
        std::string name;
        Place place;
    };

    void displayable(const Value& value, const Place& place, int depth);
    void settings(const Settings& settings, const Place& place, int depth);
    void parts(const Value& object, const Place& place, int depth);
    void by_state(std::string_view pattern, const Place& place, int depth);
    void check_python_objects();
    void picture(std::string_view key, const Place& place);
    void track(std::string_view name, const ChannelOptions& channel, const Place& place);
    void note_case(std::string_view name, const GameFile& found, const Place& place);
    [[nodiscard]] bool can_show(const ImageName& name) const;
    void compare_file_names();

    Inspection& inspection_;
    Stage& stage_;
    StringMap<std::vector<ImageName>> by_tag_;
    StringMap<bool> showable_;
    StringSet defined_;
    StringMap<std::optional<GameFile>> found_;  // By subfolder and name.
    std::vector<std::pair<std::string, Place>> first_shown_;
    std::map<GameFile, Use> to_open_;
};

}  // namespace emaki
