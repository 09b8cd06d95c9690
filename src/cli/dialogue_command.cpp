#include <fmt/core.h>

#include <algorithm>

#include "analysis/spoken_lines.h"
#include "analysis/statistics.h"
#include "base/nearest_name.h"
#include "cli/commands.h"
#include "cli/hooks.h"
#include "cli/initialised_game.h"
#include "embed/python_hooks.h"
#include "platform/utf8_path.h"
#include "text/markup.h"

namespace emaki {
namespace {

/// As it is read out. Fields stay, since only a game in play can fill them in.
std::string without_tags(const std::string& markup) {
    std::string text;
    try {
        text = plain_text(markup);
    } catch (const GameError&) {
        return markup;  // `emaki check` tells of it.
    }
    for (const std::string_view doubled : {"[[", "%%"}) {
        for (std::size_t at = text.find(doubled); at != std::string::npos; at = text.find(doubled, at + 1))
            text.erase(at, 1);
    }
    return text;
}

}  // namespace

int write_dialogue(const std::filesystem::path& folder, const DialogueOptions& options) {
    // The game's folder is about to become the working one.
    const std::filesystem::path output = std::filesystem::absolute(options.output);
    InitialisedGame game(folder);
    const Program& program = game.session.engine().story.program();
    const std::string language = options.language == "None" ? "" : options.language;
    const std::vector<std::string> languages = languages_of(program);
    if (!language.empty() && std::ranges::find(languages, language) == languages.end()) {
        fmt::print(stderr, "the game has no language '{}'.{}\n", language, suggestion(language, languages));
        return kWrongCall;
    }
    int status = 0;
    game.session.guarded([&] {
        game.session.engine().story.reset_game();  // `default` may make a character.
        game.session.allow_long_work();
        const auto hooks = python_hooks<SheetHooks>();
        std::vector<SheetHooks::DialogueLine> rows;
        StringMap<std::string> names;
        for (const SpokenLine& line :
             spoken_lines(program, TranslationIndex(program), language, python_hooks<RecordingHooks>())) {
            const auto [name, is_new] = names.try_emplace(line.speaker);
            if (is_new) name->second = without_tags(hooks.name_of_speaker(line.speaker, language));
            rows.emplace_back(line.id, line.speaker, name->second, options.tags ? line.text : without_tags(line.text),
                              line.place.file->name(), line.place.line, line.label, line.voice, line.is_recorded);
        }
        if (const std::string problem = hooks.unknown_character(rows, options.characters); !problem.empty()) {
            fmt::print(stderr, "{}\n", problem);
            status = kWrongCall;
            return;
        }
        const int count = hooks.write_dialogue(output, rows, options.characters, options.unvoiced, language);
        fmt::print("wrote {}: {} line{}\n", to_utf8(options.output), count, count == 1 ? "" : "s");
    });
    return status;
}

}  // namespace emaki
