#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "cli/commands.h"
#include "cli/hooks.h"
#include "cli/initialised_game.h"
#include "embed/python_hooks.h"
#include "files/paths.h"
#include "platform/atomic_write.h"
#include "platform/utf8_path.h"
#include "script/characters.h"
#include "script/translation_update.h"

namespace emaki {
namespace fs = std::filesystem;
namespace {

/// Gathers the marked strings that lie outside the game's scripts, and keeps the files that they point into.
class OtherStrings {
public:
    explicit OtherStrings(std::vector<SourceText>& strings) : strings_(strings) {}

    void add(const SourceFile& file) { std::ranges::move(marked_strings(file), std::back_inserter(strings_)); }

    void add_modules(const fs::path& folder, const std::string& shown_as) {
        for (const std::string& name : GameFiles(folder).list()) {
            if (!name.ends_with(".py") || name.ends_with("_ren.py") || name.starts_with("tl/")) continue;
            if (fs::is_regular_file(folder / utf8_path(name)))
                add(files_.emplace_back(shown_as + name, read_file(folder / utf8_path(name), max_script_bytes)));
        }
    }

    void add(std::string file, int line, std::string text) {
        strings_.push_back({{&files_.emplace_back(std::move(file), ""), line}, std::move(text)});
    }

private:
    std::vector<SourceText>& strings_;
    std::deque<SourceFile> files_;
};

/// The old file stays whole until the new one is.
void replace_file(const fs::path& path, std::string_view bytes) {
    fs::create_directories(path.parent_path());
    if (const std::error_code failure = write_atomically(fs::weakly_canonical(path), bytes, Durability::kOnDisk))
        throw GameError(fmt::format("cannot write '{}': {}", to_utf8(path), failure.message()));
}

}  // namespace

int translate_game(const fs::path& folder, const std::string& language) {
    if (language.empty() || language == "None" || is_digit_byte(language[0]) ||
        end_of_word(language, 0) != language.size()) {
        fmt::print(stderr, "'{}' cannot name a language: use a word such as french or pt_br\n", language);
        return kWrongCall;
    }
    InitialisedGame game(folder);
    const Folders& folders = game.folders;
    const Engine& engine = game.session.engine();
    const Program& program = engine.story.program();

    TranslationRequest request{language, folders.scripts == folders.game ? "" : "game/"};
    OtherStrings others(request.strings);
    others.add_modules(folders.scripts, request.scripts_prefix);
    game.session.guarded([&] {
        const std::vector<Object> config = python_hooks<CommandHooks>(&engine.bridge).translation_settings();
        for (const Object& speaker : config[0].items()) request.ignored_speakers.insert(speaker.text());
        for (const Object& entry : config[1].items()) {
            const std::vector<Object> parts = entry.items();
            others.add(request.scripts_prefix + parts[0].text(), static_cast<int>(parts[1].as_number()),
                       parts[2].text());
        }
    });
    for (const ParsedFile& file : program.files()) {
        if (file.from_engine) others.add(*file.source);
    }
    others.add_modules(folders.python / "emaki", "emaki/python/");

    const TranslationUpdate update = update_translation(program, request);
    for (const auto& [name, edit] : update.files) {
        if (!lies_inside(folders.scripts, folders.game / utf8_path(name)))
            throw GameError(fmt::format("cannot write '{}': it lies outside the game's folder", name));
        // A file that lay in an archive is taken out of it, since the one on disk will hide that.
        std::optional<GameFile> old = game.platform.files.find(name.substr(request.scripts_prefix.size()));
        std::optional<fs::path> on_disk = old ? old->disk_path() : std::nullopt;
        if (on_disk && !lies_inside(game.platform.files.root(), *on_disk)) {
            old.reset();  // It is from `config.searchpath`.
            on_disk.reset();
        }
        replace_file(on_disk.value_or(folders.game / utf8_path(name)), edit.applied_to(old ? old->read() : ""));
        fmt::print("wrote {}\n", name);
    }
    fmt::print("{}: {} new lines, {} new strings, {} carried over for review\n", language, update.new_lines,
               update.new_strings, update.carried);
    return 0;
}

}  // namespace emaki
