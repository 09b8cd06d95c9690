#include "analysis/spoken_lines.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "script/characters.h"
#include "script/translation_source.h"
#include "script/translation_text.h"

namespace emaki {
namespace {

/// `voice X`, `play voice X` or `$ voice(X)`.
std::optional<VoiceCue> cue_of(const Statement& statement) {
    if (const auto* voice = statement.as<VoiceStatement>())
        return VoiceCue{voice->file ? "voice" : "sustain", voice->file.text};
    if (const auto* sound = statement.as<AudioStatement>();
        sound != nullptr && sound->channel == "voice" && sound->files)
        return VoiceCue{"play", sound->files.text};
    if (const auto* python = statement.as<PythonStatement>()) {
        const std::string_view code = without_outer_spaces(python->code.text);
        if (code.starts_with("voice(")) return VoiceCue{"call", code};
        if (code == "voice_sustain()") return VoiceCue{"sustain", ""};
    }
    return std::nullopt;
}

/// Whether a voice that is waiting does not get past it to the next line that is written.
bool ends_a_cue(const Statement& statement) {
    return statement.is<JumpStatement>() || statement.is<ReturnStatement>() || statement.is<PauseStatement>() ||
           statement.is<MenuStatement>();
}

/// Such as `e ""`, which counts as untranslated. `pass` leaves the line out on purpose.
bool is_empty_stub(const Program& program, const Statement& block) {
    const std::vector<const Statement*> lines = lines_in(program, block);
    return lines.size() == 1 && lines.front()->as<SayStatement>()->what.empty();
}

class SpokenLineReader {
public:
    SpokenLineReader(const Program& program, const TranslationIndex& index, const std::string& language,
                     const RecordingHooks& hooks)
        : program_(program), index_(index), language_(language), hooks_(hooks) {
        for (const Statement* statement : program.statements()) {
            const auto* strings = statement->as<TranslateStringsStatement>();
            if (strings == nullptr || strings->language != language) continue;
            for (const TranslateStringsStatement::Entry& entry : strings->entries) {
                if (!entry.new_text.empty()) strings_[entry.old_text] = entry.new_text;
            }
        }
    }

    std::vector<SpokenLine> read() {
        const SourceFile* file = nullptr;
        bool is_story = false;
        for (const Statement* statement : program_.statements()) {
            if (std::exchange(file, statement->place.file) != statement->place.file) {
                is_story = !program_.is_stock(statement->place) && !is_translation_file(*file);
                cue_ = {};
                label_.clear();
            }
            if (!is_story || index_.translation_around(*statement) != nullptr) continue;
            const auto* label = statement->as<LabelStatement>();
            if (label != nullptr && label->origin == LabelStatement::Origin::label) label_ = label->name;
            const TranslationUnit* unit = index_.unit_of(*statement);
            if (unit == nullptr) {
                follow(*statement);
            } else if (unit->first == statement) {
                read(*unit);
            }
        }
        return std::move(lines_);
    }

private:
    void follow(const Statement& statement) {
        if (ends_a_cue(statement)) cue_ = {};
        if (std::optional<VoiceCue> cue = cue_of(statement)) cue_ = std::move(*cue);
    }

    void read(const TranslationUnit& unit) {
        std::span statements =
            unit.first->is<TranslateStatement>()
                ? statements_in(program_, *unit.first)
                : std::span(program_.statements()).subspan(unit.first->index, unit.last - unit.first + 1);
        if (!language_.empty()) {
            for (const Statement* statement : statements) {
                if (const auto cue = cue_of(*statement)) original_cues_.insert(*cue);
            }
            const Statement* block = index_.translation_of(unit, language_);
            if (block != nullptr && !is_empty_stub(program_, *block)) statements = statements_in(program_, *block);
        }
        int part = 0;
        for (const Statement* statement : statements) {
            const auto* menu = statement->as<MenuStatement>();
            if (const SayStatement* say = menu != nullptr ? menu->prompt.get() : statement->as<SayStatement>()) {
                add(unit, ++part, *say, menu != nullptr ? menu->prompt_place : statement->place);
            } else {
                follow(*statement);
            }
        }
    }

    void add(const TranslationUnit& unit, int part, const SayStatement& say, const Place& place) {
        const VoiceCue cue = std::exchange(cue_, {});
        const std::string& kind = std::get<0>(cue);
        const bool extends = say.who.text == "extend" && !lines_.empty();
        const auto translated = strings_.find(say.what);
        SpokenLine line{part > 1 ? fmt::format("{}#{}", unit.identifier, part) : unit.identifier,
                        extends ? lines_.back().speaker : speaker_of(say),
                        translated != strings_.end() ? std::string(translated->second) : say.what, place, label_};
        if (line.text.empty()) return;
        const bool is_own = is_translation_file(*place.file) && !original_cues_.contains(cue);
        std::tie(line.voice, line.is_recorded) = hooks_.recording_of(unit.identifier, cue, language_, is_own);
        line.has_cue = !kind.empty() && kind != "sustain";
        if (!line.is_recorded && !line.has_cue && (extends || kind == "sustain") && !lines_.empty() &&
            lines_.back().is_recorded) {
            line.voice = lines_.back().voice;
            line.is_recorded = true;
        }
        lines_.push_back(std::move(line));
    }

    const Program& program_;
    const TranslationIndex& index_;
    const std::string& language_;
    const RecordingHooks& hooks_;
    std::unordered_map<std::string_view, std::string_view> strings_;
    std::set<VoiceCue> original_cues_;
    VoiceCue cue_;
    std::string label_;
    std::vector<SpokenLine> lines_;
};

}  // namespace

std::vector<SpokenLine> spoken_lines(const Program& program, const TranslationIndex& index, const std::string& language,
                                     const RecordingHooks& hooks) {
    return SpokenLineReader(program, index, language, hooks).read();
}

void check_recordings(const Program& program, const RecordingHooks& hooks, std::vector<Diagnostic>& findings) {
    std::vector<VoiceCue> cues;
    for (const Statement* statement : program.statements()) {
        if (std::optional<VoiceCue> cue = cue_of(*statement)) cues.push_back(std::move(*cue));
    }
    if (!hooks.is_voiced(cues)) return;
    const TranslationIndex index(program);
    for (const SpokenLine& line : spoken_lines(program, index, "", hooks)) {
        // A statement whose file is missing is an error already.
        if (line.is_recorded || line.has_cue) continue;
        findings.push_back({line.place.location(), "unvoiced",
                            fmt::format("this line of {} has no voice{}", line.speaker,
                                        line.voice.empty() ? "" : fmt::format(": there is no '{}'", line.voice)),
                            Severity::note});
    }
    std::vector<std::string> identifiers;
    identifiers.reserve(index.units().size());
    for (const TranslationUnit& unit : index.units()) identifiers.push_back(unit.identifier);
    for (const std::string& file : hooks.unused_recordings(cues, identifiers))
        findings.push_back({SourceLocation{}, "unused_recording", fmt::format("no line plays the recording '{}'", file),
                            Severity::note});
}

}  // namespace emaki
