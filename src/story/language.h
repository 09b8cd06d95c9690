#pragma once

#include "story/story.h"

namespace emaki {

/// A line of script that Python's lexer reads. It keeps its text alive.
struct ScriptLine {
    std::shared_ptr<const SourceFile> file;
    std::shared_ptr<const LogicalLine> line;
};

/// What Python's lexer may ask of the parser. `source` is null once the statement has been read.
struct OpenStatement {
    std::shared_ptr<CustomSource*> source;
};

/// The language as a game has extended it: runs `python early`, and reads scripts with what that registered.
class Language {
public:
    using Loader = std::function<std::shared_ptr<Program>(const ParseOptions&)>;

    /// `program` is the story's, read with the stock options.
    Language(const StoryServices& services, Story& story, std::shared_ptr<Program> program, Loader load);

    /// Runs `python early`, and reads the scripts again if it added to the language. Throws their mistakes.
    void run_early();
    /// Only runs it, after an edit. Returns whether it has added to the language.
    bool run_early_again();
    /// Makes the language the stock one.
    void forget_additions();
    /// The story's, for whoever applies edits to it.
    [[nodiscard]] Program& program() { return *program_; }
    /// Call it when the program has new files.
    void note_futures();
    /// The names of the scripts that `add_script` has added, each with whether init code did so.
    StringMap<bool> added_scripts;
    /// Adds a script to the story's, and runs its early and init code. Returns its first statement's name, or "".
    std::string add_script(std::string name, std::string text);
    /// The lines under `header` as ATL, which lasts as long as this does. Throws ScriptError.
    const AtlBlock& read_atl(const ScriptLine& header);
    /// With all that has been registered by now. Parse on the main thread if may_hold_custom_statements().
    const ParseOptions& options();

    /// Calls Python's parser of a statement. The binding sets it, since it knows how to wrap the arguments.
    std::function<Object(const ScriptLine&, const OpenStatement&)> call_parser;

private:
    CustomReading read_custom(CustomSource& source);
    void run_early(std::span<const Statement* const> blocks);
    void reload();

    Interpreter& python_;
    const LanguageHooks& hooks_;
    Story& story_;
    std::shared_ptr<Program> program_;
    Loader load_;
    ParseOptions options_;
    bool extended_ = false;
    bool early_ = false;
    std::vector<std::pair<ScriptLine, AtlPointer>> atl_blocks_;
    std::vector<std::shared_ptr<const void>> atl_leases_;
};

/// What Python made of a creator-defined statement: a `ParsedStatement` of python/emaki/language/statements.py.
inline const Object& parsed_object(const CustomStatement& statement) {
    return *static_cast<const Object*>(statement.parsed.get());
}

}  // namespace emaki
