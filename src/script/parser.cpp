#include "script/parser.h"

#include <fmt/core.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "script/partial_parse.h"
#include "script/script_names.h"
#include "script/story_parser.h"

namespace emaki {
namespace {

/// The first byte that is not UTF-8 text, or null. A zero byte is the mark of UTF-16.
const char* first_bad_byte(std::string_view text) {
    const auto size = static_cast<std::int32_t>(text.size());
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    for (std::int32_t at = 0; at < size;) {
        // Eight bytes at a time, while none is zero or past ASCII.
        for (std::uint64_t word = 0; at + 8 < size; at += 8) {
            std::memcpy(&word, bytes + at, sizeof word);
            if (((word | (word - 0x0101010101010101)) & 0x8080808080808080) != 0) break;
        }
        const std::int32_t start = at;
        UChar32 character = 0;
        U8_NEXT(bytes, at, size, character);
        if (character <= 0) return text.data() + start;
    }
    return nullptr;
}

/// Turns a `_ren.py` file into script, line for line.
std::string script_of_python_file(const SourceFile& file) {
    enum class Section { ignored, script, python };
    Section section = Section::ignored;
    std::size_t margin = 0;
    std::string script;
    const auto line_count = std::ranges::count(file.text(), '\n');
    for (int number = 1; number <= line_count && script.size() <= max_script_bytes; ++number) {
        std::string_view line = file.line(number);
        const std::string_view bare = line.substr(0, line.find_last_not_of(" \t") + 1);
        if (section != Section::script && bare == R"("""renpy)") {
            section = Section::script;
        } else if (section == Section::script && bare == R"(""")") {
            section = Section::python;
        } else if (section == Section::script) {
            script += line;
            line = line.substr(0, line.find('#'));
            if (const std::size_t last = line.find_last_not_of(" \t"); last != std::string_view::npos) {
                margin = line.find_first_not_of(" \t") + (line[last] == ':' ? 4 : 0);
            }
        } else if (section == Section::python) {
            script.append(margin, ' ').append(line);
        }
        script += '\n';
    }
    return script;
}

ParsedFile refused(std::string name, const SourceLocation& where, std::string_view problem) {
    ParsedFile file{std::make_shared<const SourceFile>(std::move(name), "")};
    file.errors.emplace_back(where, problem);
    file.is_unread = true;
    return file;
}

}  // namespace

ParsedFile open_script(std::string name, std::string text) {
    if (is_python_script(name) && text.size() <= max_script_bytes) {
        text = script_of_python_file(SourceFile(name, std::move(text)));
    }
    if (text.size() > max_script_bytes) {
        return refused(name, {name, 1}, fmt::format("a script may be at most {} MB", max_script_bytes >> 20));
    }
    ParsedFile file{std::make_shared<const SourceFile>(name, std::move(text))};
    if (const char* const bad = first_bad_byte(file.source->text())) {
        return refused(std::move(name), file.source->place_of(bad).location(),
                       "this file is not UTF-8 text. Save it again with the UTF-8 encoding.");
    }
    return file;
}

StoryBlock parse_lines(const std::shared_ptr<const SourceFile>& source, std::span<const LogicalLine> lines,
                       const ParseOptions& options, LinesScope& scope, std::vector<ScriptError>& errors) {
    ParseSession session{options, errors, source};
    std::vector<std::string> python_futures;
    StoryParser parser(session, python_futures, {.global_label = scope.global_label, .monologue = scope.monologue});
    StoryBlock block = parser.parse(lines);
    scope = {parser.scope().global_label, parser.scope().monologue};
    return block;
}

ParsedFile parse_script(std::string name, std::string text, const ParseOptions& options) {
    ParsedFile file = open_script(std::move(name), std::move(text));
    if (file.is_unread) return file;
    ParseSession session{.options = options, .errors = file.errors, .file = file.source, .folds = true};
    const std::vector<LogicalLine> lines = split_logical_lines(*file.source, file.errors);
    file.statements = StoryParser(session, file.python_futures, {}).parse(lines);
    std::ranges::stable_sort(file.errors, {}, [](const ScriptError& error) { return error.where().line; });
    if (file.errors.size() >= max_errors_in_a_script) {
        file.errors.emplace_back(
            SourceLocation(file.errors.back().where()),
            fmt::format("too many mistakes: after {}, the rest is not read", max_errors_in_a_script));
    }
    return file;
}

bool may_hold_custom_statements(std::string_view text, const ParseOptions& options) {
    return std::ranges::any_of(options.custom_statements, [&](std::string_view name) {
        return text.find(name.substr(0, name.find(' '))) != std::string_view::npos;
    });
}

AtlPointer parse_atl_block(const LogicalLine& header, const ParseOptions& options) {
    std::vector<ScriptError> errors;
    ParseSession session{options, errors};
    AtlPointer block = parse_atl(session, header);
    if (!errors.empty()) throw ScriptError(errors.front());
    return block;
}

std::string name_of_place(const Place& place) {
    return fmt::format("{}:{}:{}", place.file->name(), place.line, place.column);
}

}  // namespace emaki
