#include <algorithm>

#include "fuzz/target.h"
#include "script/anchor.h"
#include "script/program.h"
#include "script/translation_catalog.h"

namespace emaki {
namespace {

std::vector<ParsedFile> parsed(std::string_view text) {
    static const ParseOptions options{
        .atl = {{"xpos", "ypos", "alpha", "pos", "zoom"}, {"linear", "ease"}},
        .custom_screen_statements = {{"panel", {1, ScreenStatementShape::Children::many}}}};
    const bool is_python = text.find(R"("""renpy)") != std::string_view::npos;
    std::vector<ParsedFile> files;
    files.push_back(parse_script(is_python ? "story_ren.py" : "story.rpy", std::string(text), options));
    return files;
}

/// The mistakes, and each statement with its place.
std::vector<std::string> outline_of(const Program& program) {
    std::vector<std::string> outline;
    for (const ScriptError& error : program.errors()) outline.emplace_back(error.what());
    for (const Statement* statement : program.statements()) {
        outline.push_back(program.name_of(*statement) + " " + std::to_string(anchor_of(program, *statement).content));
    }
    return outline;
}

void check_script(std::string_view text) {
    const Program program(parsed(text));
    const auto lines = 1 + std::ranges::count(text, '\n') + std::ranges::count(text, '\r');
    for (const ScriptError& error : program.errors()) {
        const SourceLocation& where = error.where();
        require_that(where.file.starts_with("story") && where.line >= 1 && where.line <= lines,
                     "an error has a line of the file");
    }
    if (is_saved_plainly(text)) {
        require_that(outline_of(Program(parsed(as_windows_saves_it(text)))) == outline_of(program),
                     "line endings and a BOM change nothing");
    }
    if (!program.errors().empty()) return;
    for (const Statement* statement : program.statements()) {
        require_that(locate(program, anchor_of(program, *statement)).statement == statement,
                     "a save finds its statement again");
    }
    const TranslationIndex index(program);
    for (const TranslationUnit& unit : index.units()) {
        require_that(index.find(unit.identifier) != nullptr, "a line is found by its identifier");
    }
    const TranslationRequest request{"french"};
    const TranslationCatalog catalog(program, index, translatable_strings(program), request);
    for (const SourceText& line : progress_of(catalog).untranslated) {
        require_that(line.place.line >= 1 && line.place.line <= lines, "a line to translate has a place");
    }
}

}  // namespace
}  // namespace emaki

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    emaki::check_script(emaki::as_text(data, size));
    return 0;
}
