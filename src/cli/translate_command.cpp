#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "cli/commands.h"
#include "cli/file_replacement.h"
#include "cli/hooks.h"
#include "cli/initialised_game.h"
#include "cli/translation_sheets.h"
#include "embed/python_hooks.h"
#include "files/paths.h"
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

void write_update(const InitialisedGame& game, const TranslationUpdate& update, const std::string& scripts_prefix) {
    const Folders& folders = game.folders;
    std::vector<FileReplacement> files;
    std::string written;
    for (const auto& [name, edit] : update.files) {
        if (!lies_inside(folders.scripts, folders.game / utf8_path(name)))
            throw GameError(fmt::format("cannot write '{}': it lies outside the game's folder", name));
        // A file that lay in an archive is taken out of it, since the one on disk will hide that.
        std::optional<GameFile> old = game.platform.files.find(name.substr(scripts_prefix.size()));
        std::optional<fs::path> on_disk = old ? old->disk_path() : std::nullopt;
        if (on_disk && !lies_inside(game.platform.files.root(), *on_disk)) {
            old.reset();  // It is from `config.searchpath`.
            on_disk.reset();
        }
        const std::string old_bytes = old ? old->read() : "";
        std::string bytes = edit.applied_to(old_bytes);
        if (bytes == old_bytes) continue;
        files.push_back({on_disk.value_or(folders.game / utf8_path(name)), std::move(bytes)});
        written += fmt::format("wrote {}\n", name);
    }
    replace_files(files);
    fmt::print("{}", written);
}

/// As a sheet would show it, once the changes are made.
void print_progress(const TranslationCatalog& catalog, const TranslationChanges& changes) {
    std::map<TranslationState, int> counts;
    for (std::size_t at = 0; at < catalog.entries().size(); ++at) {
        TranslationState state = catalog.entries()[at].state;
        if (const auto change = changes.find(at); change != changes.end())
            state = change->second.review ? TranslationState::review : TranslationState::translated;
        if (!catalog.entries()[at].original.empty()) ++counts[state];
    }
    fmt::print("{}: {} translated, {} to review, {} untranslated\n", catalog.request.language,
               counts[TranslationState::translated], counts[TranslationState::review],
               counts[TranslationState::untranslated]);
}

}  // namespace

int translate_game(const fs::path& folder, const TranslateOptions& options) {
    const std::string& language = options.language;
    if (language.empty() || language == "None" || is_digit_byte(language[0]) ||
        end_of_word(language, 0) != language.size()) {
        fmt::print(stderr, "'{}' cannot name a language: use a word such as french or pt_br\n", language);
        return kWrongCall;
    }
    const fs::path& named = options.export_file.empty() ? options.import_file : options.export_file;
    // The game's folder is about to become the working one.
    const fs::path sheet = named.empty() ? named : fs::absolute(named);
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

    const TranslationIndex index(program);
    const TranslationCatalog catalog(program, index, translatable_strings(program), request);
    TranslationChanges changes;
    if (!options.export_file.empty()) {
        game.session.guarded([&] {
            engine.story.reset_game();  // `default` may make a character.
            game.session.allow_long_work();
            export_translation(catalog, sheet);
        });
        fmt::print("wrote {}\n", to_utf8(named));
    } else if (!options.import_file.empty()) {
        game.session.allow_long_work();
        game.session.guarded([&] { changes = read_translation(catalog, sheet, to_utf8(named)); });
        write_update(game, change_translation(catalog, changes), request.scripts_prefix);
        fmt::print("{}: {} changed\n", language, changes.size());
    } else {
        const TranslationUpdate update = update_translation(catalog);
        write_update(game, update, request.scripts_prefix);
        fmt::print("{}: {} new lines, {} new strings, {} carried over for review\n", language, update.new_lines,
                   update.new_strings, update.carried);
    }
    print_progress(catalog, changes);
    return 0;
}

}  // namespace emaki
