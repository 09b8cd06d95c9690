#pragma once

#include "story/story.h"

namespace emaki {

/// Guesses the pictures that the story will show next.
class Predictor {
public:
    Predictor(const StoryServices& services, Story& story) : services_(services), story_(story) {}

    /// The keys of the next `count` images or screens, soonest first: through jumps, calls and every branch.
    [[nodiscard]] std::vector<std::string> look_ahead(int count);
    /// Adds the constant pictures of a screen, and of those that it uses.
    void add_screen(std::string_view name, std::vector<std::string>& keys, int depth = 0);

private:
    /// A place that the story may reach, with where its calls would return to.
    struct Path {
        const Statement* statement;
        std::vector<const Statement*> returns;
    };

    [[nodiscard]] Path here() const;
    static void follow(Path path, std::deque<Path>& paths);
    void add_pictures(const Statement& statement, std::vector<std::string>& keys);
    void add_line(const SayStatement& line, std::vector<std::string>& keys);
    void add_image(const ShowStatement& show, std::vector<std::string>& keys);
    /// Starts to download it.
    void request_sound(const Code& files);
    /// The mask of an `ImageDissolve` and its like.
    void add_transition(const Code& transition, std::vector<std::string>& keys);

    StoryServices services_;
    Story& story_;
};

}  // namespace emaki
