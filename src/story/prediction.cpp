#include "story/prediction.h"

#include <algorithm>
#include <unordered_map>

#include "audio/track_name.h"
#include "files/game_files.h"
#include "platform/page.h"
#include "story/language.h"
#include "story/ways_on.h"

namespace emaki {

Predictor::Path Predictor::here() const {
    // At the main menu, what comes next is the start.
    if (story_.current() == nullptr) return {story_.program().find_label("start")};
    // Only the innermost calls can return within sight.
    constexpr std::size_t kMostReturns = 16;
    Path path{story_.current()};
    const auto& frames = story_.calls().frames();
    for (std::size_t index = frames.size() - std::min(frames.size() - 1, kMostReturns); index < frames.size();
         ++index) {
        path.returns.push_back(frames[index].caller->next);
    }
    return path;
}

std::vector<std::string> Predictor::look_ahead(int count) {
    constexpr std::size_t kMostStatements = 400;
    // From the main menu a player is as likely to load a save, so only the story's first picture is worth its memory.
    if (story_.current() == nullptr) count = std::min(count, 1);
    constexpr int kMostLines = 3;
    int lines = 0;
    std::vector<std::string> keys;
    std::deque<Path> paths;
    if (const Path path = here(); path.statement != nullptr) follow(path, paths);
    // A label is walked again for each call of it, to reach what follows that call. The limit ends recursion.
    constexpr std::size_t kMostWalks = 8;
    std::unordered_map<const Statement*, std::vector<Path>> seen;
    for (; !paths.empty() && count > 0 && seen.size() < kMostStatements; paths.pop_front()) {
        const Statement* statement = paths.front().statement;
        std::vector<Path>& walks = seen[statement];
        if (walks.size() == kMostWalks || std::ranges::count(walks, paths.front().returns, &Path::returns) > 0)
            continue;
        walks.push_back(paths.front());
        // Lines are many and mostly show nothing new, so only the next few are asked.
        const bool asks = walks.size() == 1 && (!statement->is<SayStatement>() || ++lines <= kMostLines);
        const std::size_t before = keys.size();
        if (asks) add_pictures(*statement, keys);
        if (keys.size() > before && !statement->is<SayStatement>()) --count;
        follow(std::move(paths.front()), paths);
    }
    return keys;
}

void Predictor::follow(Path path, std::deque<Path>& paths) {
    const Statement& statement = *path.statement;
    const auto go = [&](const Statement* next) {
        Path onward{next, path.returns};
        for (; onward.statement == nullptr && !onward.returns.empty(); onward.returns.pop_back())
            onward.statement = onward.returns.back();
        if (onward.statement != nullptr) paths.push_back(std::move(onward));
    };
    if (const auto* call = statement.as<CallStatement>(); call != nullptr && call->target.statement != nullptr) {
        path.returns.push_back(statement.next);
        go(call->target.statement);
    } else if (statement.is<ReturnStatement>()) {
        go(nullptr);
    } else {
        std::ranges::for_each(ways_on(statement), go);
    }
}

void Predictor::add_pictures(const Statement& statement, std::vector<std::string>& keys) {
    // An expression may well fail before its time. If it is really wrong, it is reported when it is reached.
    try {
        if (const auto* show = statement.as<ShowStatement>()) {
            add_image(*show, keys);
            add_transition(show->with, keys);
        }
        if (const auto* with = statement.as<WithStatement>()) add_transition(with->transition, keys);
        if (const auto* line = statement.as<SayStatement>()) add_line(*line, keys);
        if (const auto* custom = statement.as<CustomStatement>()) {
            for (const Object& picture : services_.hooks.language.predict_statement(parsed_object(*custom)))
                collect_pictures(services_.stage, services_.bridge.to_value(picture), keys);
        }
        if (const auto* sound = statement.as<AudioStatement>()) request_sound(sound->files);
        if (const auto* voice = statement.as<VoiceStatement>()) request_sound(voice->file);
        const auto* screen = statement.as<ShowScreenStatement>();
        if (screen != nullptr && screen->predict && screen->verb != ShowScreenStatement::Verb::hide)
            add_screen(screen->name, keys);
    } catch (const GameError&) {
        return;
    } catch (const PythonError&) {
        return;
    }
}

void Predictor::add_line(const SayStatement& line, std::vector<std::string>& keys) {
    if (!line.who) return;
    ImageName attributes = line.attributes;
    attributes.insert(attributes.end(), line.temporary_attributes.begin(), line.temporary_attributes.end());
    for (const std::string& name : services_.hooks.staging.images_of_line(line.who.text, attributes))
        collect_pictures(services_.stage, name, keys);
}

void Predictor::add_image(const ShowStatement& show, std::vector<std::string>& keys) {
    const ImageSpecifier& image = show.image;
    if (show.verb == ShowStatement::Verb::hide) return;
    if (image.expression) {
        collect_pictures(services_.stage, services_.bridge.to_value(services_.python.evaluate(image.expression)), keys);
    } else if (const auto name =
                   image.name.empty() ? std::nullopt : services_.staging.choose(image.name, image.as, image.layer)) {
        collect_pictures(services_.stage, join_image_name(*name), keys);
    }
}

void Predictor::request_sound(const Code& files) {
    // A call might change the game.
    if (!is_in_page() || !files || files.text.find('(') != std::string_view::npos) return;
    const Value names = services_.bridge.to_value(services_.python.evaluate(files, services_.python.store("audio")));
    for (const Value& name : names.is(Value::Type::kString) ? std::span(&names, 1) : names.items()) {
        if (const auto file = services_.stage.files.find(parse_track_name(name.text()).file, "audio"))
            static_cast<void>(file->request());
    }
}

void Predictor::add_transition(const Code& transition, std::vector<std::string>& keys) {
    if (!transition) return;
    const Object value = services_.python.evaluate(transition);
    if (!value.has_attr("controls")) return;
    for (const Object& control : value.attr("controls").items())
        collect_pictures(services_.stage, services_.bridge.to_value(control), keys);
}

void Predictor::add_screen(std::string_view name, std::vector<std::string>& keys, int depth) {
    constexpr int kDeepestUse = 4;
    Screen* screen = services_.screens.find(name);
    if (screen == nullptr || depth > kDeepestUse) return;
    for (const Value& picture : screen->plan().pictures) collect_pictures(services_.stage, picture, keys);
    for (const std::string& used : screen->plan().used_screens) add_screen(used, keys, depth + 1);
}

}  // namespace emaki
