#pragma once

#include <array>
#include <bit>
#include <filesystem>
#include <memory>
#include <unordered_map>
#include <unordered_set>

#include "base/string_map.h"
#include "embed/hooks.h"
#include "script/source.h"

namespace emaki {

/// The arguments of a call that a script wrote.
struct CallArguments {
    Object positional;  ///< A tuple; may be empty.
    Object keywords;    ///< A dict; may be empty.
};

/// Python source that the engine wrote, with the script's place for each of its lines.
struct GeneratedCode {
    struct Line {
        Place place;
        int shift = 0;  ///< Added to a byte offset in the line to get the script's column.
    };

    std::string text;
    std::vector<Line> lines;

    /// Adds `before`, `code` and `after` as one logical line.
    void add(int indent, std::string_view before, const Code& code, std::string_view after = {});
    void add(int indent, std::string_view line, Place place);
    /// Adds statements, each indented, but for lines inside strings.
    void add_block(int indent, const Code& code);
    void append(const GeneratedCode& other);
};

/// The embedded CPython: it compiles the scripts' code when first needed, and runs it. One to a process.
/// It is never shut down, since an author's thread or finaliser could then hang the exit.
class Interpreter {
public:
    /// `engine_folder` holds the `emaki` package, and `game_folder` the author's own modules.
    Interpreter(const std::filesystem::path& engine_folder, const std::filesystem::path& game_folder,
                InterpreterHooks hooks);
    Interpreter(const Interpreter&) = delete;
    Interpreter& operator=(const Interpreter&) = delete;
    ~Interpreter();

    /// The variables of the main store, or of a named one such as "shop.back", which is made if need be.
    const Object& store(std::string_view name);
    [[nodiscard]] const Object& globals() const { return globals_; }

    // A `Code` is the key of its compiled form, so it must last until its file is given to `forget`.
    /// `locals` may be empty, or any mapping.
    Object evaluate(const Code& code, const Object& locals = {});
    /// None for code that was left out.
    Object evaluate_optional(const Code& code) { return code ? evaluate(code) : Object::none(); }
    void execute(const Code& code, const Object& globals);
    /// As the body of a function, so that its variables stay its own.
    void execute_hidden(const Code& code, const Object& globals);
    CallArguments evaluate_arguments(const Code& arguments);
    /// The code object of an expression.
    const Object& compiled_expression(const Code& code);

    /// Compiles the file's code as after `from __future__ import annotations`.
    void postpone_annotations(const SourceFile& file) { postponing_.insert(&file); }

    enum class Form : std::uint8_t { kExpression, kArguments, kBlock, kHiddenBlock };
    /// Throws ScriptError for bad syntax. Runs nothing, and keeps nothing.
    void check_syntax(const Code& code, Form form);

    /// Whatever points into a parsed file holds one of these, so that the file is not freed when it has been edited.
    std::shared_ptr<const void> lease(const SourceFile* file);
    [[nodiscard]] bool is_leased(const SourceFile* file) const;
    /// Errors in code that was compiled from `old` are shown in `edited` from now on.
    void move_places(const SourceFile& old, const SourceFile& edited);
    /// Before a file is freed, and after `move_places`.
    void forget(const SourceFile& file);

    /// Runs generated code that defines one function, and returns that. Throws ScriptError for bad syntax.
    Object define_function(const GeneratedCode& code, const Object& globals);

    /// The script's place for a line and a byte offset of compiled code; its file is null for other code.
    [[nodiscard]] Place place_of(std::string_view code_file, int line, int offset) const;

    /// The innermost line of script that Python is running, unless a frame of `boundary_file` lies further in.
    [[nodiscard]] Place running_line(std::string_view boundary_file) const;

    /// As statements. Throws ScriptError for bad syntax.
    Object compile(const GeneratedCode& code) { return compile(code, Py_file_input); }
    Object compile(const Code& code, Form form);

private:
    struct Compiled {
        Object object;
        Object function;  // Runs `object` in a store. PyEval_EvalCode would make one each time.
        Place place;
        std::size_t size = 0;
    };

    struct LineMap {
        std::vector<GeneratedCode::Line> lines;  // Empty if its number is free.
        Object file_name;                        // Interned, so each code object that uses the map holds it.
    };

    /// Empty until it is set. A screen's plan holds code of its own, whose address another may get once it is freed.
    Compiled& compiled(const Code& code) {
        auto& [key, found] = recent_[std::bit_cast<std::uintptr_t>(&code) / alignof(Code) % recent_.size()];
        if (key != &code) std::tie(key, found) = std::pair(&code, &compiled_[&code]);
        Compiled& entry = *found;
        const auto [file, line, column] = entry.place;
        if (file != code.place.file || line != code.place.line || column != code.place.column ||
            entry.size != code.text.size())
            entry = {{}, {}, code.place, code.text.size()};
        return entry;
    }
    Object run(const Code& code, Form form, const Object& globals);
    Object compile(const GeneratedCode& code, int mode);
    std::size_t number_of_lines(const std::vector<GeneratedCode::Line>& lines);

    Object globals_;
    InterpreterHooks hooks_;
    std::unordered_set<const SourceFile*> postponing_;
    StringMap<Object> stores_;
    std::unordered_map<const Code*, Compiled> compiled_;
    std::array<std::pair<const Code*, Compiled*>, 1024> recent_{};  // Spares a loop's statements the hash table.
    std::vector<LineMap> line_maps_;                                // By the number in a code object's file name.
    std::unordered_map<const SourceFile*, std::weak_ptr<const void>> leases_;
    bool edited_ = false;
};

}  // namespace emaki
