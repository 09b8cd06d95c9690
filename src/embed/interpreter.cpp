#include "embed/interpreter.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <memory>

#include "base/errors.h"
#include "embed/paths.h"
#include "platform/folders.h"

namespace emaki {
namespace {

constexpr std::string_view kFilePrefix = "<script ";

void check(const PyStatus& status) {
    if (PyStatus_Exception(status) != 0) {
        throw std::runtime_error(
            fmt::format("Python cannot start: {}", status.err_msg != nullptr ? status.err_msg : ""));
    }
}

void start_python(const std::vector<std::filesystem::path>& search_path) {
    const std::filesystem::path& library = search_path.front();
    PyPreConfig early;
    PyPreConfig_InitIsolatedConfig(&early);
    early.utf8_mode = 1;
    check(Py_PreInitialize(&early));
    PyConfig config;
    PyConfig_InitIsolatedConfig(&config);
    config.site_import = 0;
    config.buffered_stdio = 0;
    // Left to search, Python takes the library of whichever other Python comes first on the PATH.
    check(PyConfig_SetBytesString(&config, &config.home, to_utf8(library.parent_path().parent_path()).c_str()));
    config.module_search_paths_set = 1;
    for (const std::filesystem::path& folder : search_path) {
        const std::unique_ptr<wchar_t, decltype(&PyMem_RawFree)> wide(Py_DecodeLocale(to_utf8(folder).c_str(), nullptr),
                                                                      PyMem_RawFree);
        check(PyWideStringList_Append(&config.module_search_paths, wide.get()));
    }
    check(Py_InitializeFromConfig(&config));
    PyConfig_Clear(&config);
    PySys_SetObject("_stdlib_dir", path_to_python(library).get());  // Else frozen modules such as `os` have no file.
}

/// Follows Python source just far enough to know whether a line starts inside a string.
class StringTracker {
public:
    [[nodiscard]] bool inside() const { return !quote_.empty(); }

    void read(std::string_view line) {
        for (std::size_t at = 0; at < line.size(); ++at) {
            const std::string_view rest = line.substr(at);
            if (inside()) {
                if (rest[0] == '\\') {
                    ++at;
                } else if (rest.starts_with(quote_)) {
                    at += std::exchange(quote_, {}).size() - 1;
                }
            } else if (rest[0] == '#') {
                return;
            } else if (rest[0] == '"' || rest[0] == '\'') {
                quote_ = rest.substr(0, rest.starts_with(std::string(3, rest[0])) ? 3 : 1);
                at += quote_.size() - 1;
            }
        }
    }

private:
    std::string_view quote_;
};

Place line_after(Place place, int lines) {
    place.line += lines;
    return place;
}

}  // namespace

void GeneratedCode::add(int indent, std::string_view before, const Code& code, std::string_view after) {
    text.append(indent, ' ').append(before).append(code.text).append(after) += '\n';
    lines.push_back({code.place, code.place.column - indent - static_cast<int>(before.size())});
    const auto breaks = std::ranges::count(code.text, '\n');
    for (int line = 1; line <= breaks; ++line) lines.push_back({line_after(code.place, line), 1});
}

void GeneratedCode::add(int indent, std::string_view line, Place place) {
    text.append(indent, ' ').append(line) += '\n';
    lines.push_back({place, place.column - indent});
}

void GeneratedCode::add_block(int indent, const Code& code) {
    StringTracker strings;
    const std::string_view source = code.text;
    int number = 0;
    for (std::size_t start = 0; start < source.size(); ++number) {
        const std::size_t end = std::min(source.find('\n', start), source.size());
        const std::string_view line = source.substr(start, end - start);
        add(strings.inside() ? 0 : indent, line, line_after(code.place, number));
        strings.read(line);
        start = end + 1;
    }
}

void GeneratedCode::append(const GeneratedCode& other) {
    text += other.text;
    lines.insert(lines.end(), other.lines.begin(), other.lines.end());
}

Interpreter::Interpreter(const std::filesystem::path& engine_folder, const std::filesystem::path& game_folder,
                         InterpreterHooks hooks)
    : hooks_(std::move(hooks)) {
    start_python(python_library(engine_folder.parent_path(), utf8_path(EMAKI_PYTHON_LIBRARY)));
    PyObject* path = PySys_GetObject("path");
    PyList_Insert(path, 0, path_to_python(engine_folder).get());
    PyList_Append(path, path_to_python(game_folder).get());
    globals_ = Object::borrow(PyModule_GetDict(PyImport_AddModule("store")));
    globals_.set("__builtins__", Object::import("builtins"));
    stores_.emplace("", globals_);
}

Interpreter::~Interpreter() = default;

const Object& Interpreter::store(std::string_view name) {
    if (name.empty()) return globals_;
    if (const auto found = stores_.find(name); found != stores_.end()) return found->second;
    return stores_.emplace(name, hooks_.code_variables(name)).first->second;
}

Object Interpreter::compile(const GeneratedCode& code, int mode) {
    if (code.text.find('\0') != std::string::npos)
        throw code.lines.front().place.error("Python cannot hold a NUL character");
    const std::size_t number = number_of_lines(code.lines);
    const std::string file = fmt::format("{}{}>", kFilePrefix, number);
    if (!line_maps_[number].file_name) line_maps_[number].file_name = Object::name(file);
    const Object file_name = line_maps_[number].file_name;
    const bool postpones = postponing_.contains(code.lines.front().place.file);
    PyCompilerFlags flags{postpones ? CO_FUTURE_ANNOTATIONS : 0, PY_MINOR_VERSION};
    const auto attempt = [&](const std::string& text) {
        return Py_CompileStringObject(text.c_str(), file_name.get(), mode, &flags, -1);
    };
    try {
        return Object::steal(attempt(code.text));
    } catch (const PythonError& error) {
        if (!error.is(PyExc_SyntaxError)) throw code.lines.front().place.error("this Python is too complex to compile");
        if (PyObject* older = attempt(hooks_.from_python_2(code.text))) return Object::steal(older);
        PyErr_Clear();
        const auto field = [&](const char* name) {
            const Object value = error.exception().attr(name);
            return value.is_none() ? 1 : static_cast<int>(value.as_number());
        };
        throw place_of(file, field("lineno"), field("offset") - 1).error(error.exception().attr("msg").text());
    }
}

Object Interpreter::compile(const Code& code, Form form) {
    GeneratedCode source;
    if (form == Form::kExpression || form == Form::kArguments) {
        source.add(0, form == Form::kExpression ? "(" : "_pack_arguments", code, form == Form::kExpression ? ")" : "");
        return compile(source, Py_eval_input);
    }
    const bool hidden = form == Form::kHiddenBlock;
    if (hidden) source.add(0, "def _hidden():", code.place);
    source.add_block(hidden ? 1 : 0, code);
    source.add(hidden ? 1 : 0, hidden ? "pass" : "", code.place);
    return compile(source, Py_file_input);
}

void Interpreter::check_syntax(const Code& code, Form form) {
    const std::size_t maps = line_maps_.size();
    try {
        compile(code, form);
    } catch (const ScriptError&) {
        line_maps_.resize(maps);
        throw;
    }
    line_maps_.resize(maps);
}

const Object& Interpreter::compiled_expression(const Code& code) {
    Object& object = compiled(code).object;
    if (!object) object = compile(code, Form::kExpression);
    return object;
}

Object Interpreter::run(const Code& code, Form form, const Object& globals) {
    Compiled& entry = compiled(code);
    if (!entry.function || PyFunction_GET_GLOBALS(entry.function.get()) != globals.get()) {
        if (!entry.object) entry.object = compile(code, form);
        entry.function = Object::steal(PyFunction_New(entry.object.get(), globals.get()));
    }
    // A copy, since an edit may free the entry while the code waits.
    const Object function = entry.function;
    return Object::steal(PyVectorcall_Function(function.get())(function.get(), nullptr, 0, nullptr));
}

Object Interpreter::evaluate(const Code& code, const Object& locals) {
    if (locals.is_none()) return run(code, Form::kExpression, globals_);
    return Object::steal(PyEval_EvalCode(compiled_expression(code).get(), globals_.get(), locals.get()));
}

void Interpreter::execute(const Code& code, const Object& globals) { run(code, Form::kBlock, globals); }

void Interpreter::execute_hidden(const Code& code, const Object& globals) {
    Object& function = compiled(code).object;
    if (!function) {
        const Object defined = Object::dict();
        Object::steal(PyEval_EvalCode(compile(code, Form::kHiddenBlock).get(), globals.get(), defined.get()));
        function = defined.pairs().front().second;
    }
    function({});
}

CallArguments Interpreter::evaluate_arguments(const Code& arguments) {
    if (!arguments) return {};
    const Object packed = run(arguments, Form::kArguments, globals_);
    return {Object::borrow(PyTuple_GET_ITEM(packed.get(), 0)), Object::borrow(PyTuple_GET_ITEM(packed.get(), 1))};
}

Object Interpreter::define_function(const GeneratedCode& code, const Object& globals) {
    const Object defined = Object::dict();
    Object::steal(PyEval_EvalCode(compile(code, Py_file_input).get(), globals.get(), defined.get()));
    return defined.pairs().front().second;
}

Place Interpreter::place_of(std::string_view code_file, int line, int offset) const {
    std::size_t number = line_maps_.size();
    if (code_file.starts_with(kFilePrefix)) std::from_chars(&code_file[kFilePrefix.size()], &code_file.back(), number);
    if (number >= line_maps_.size() || line_maps_[number].lines.empty()) return {};
    const auto& lines = line_maps_[number].lines;
    const GeneratedCode::Line& found = lines[std::clamp<std::ptrdiff_t>(line - 1, 0, std::ssize(lines) - 1)];
    Place place = found.place;
    const std::string_view text = place.file->line(place.line);
    const int first = static_cast<int>(std::min(text.find_first_not_of(" \t"), text.size())) + 1;
    place.column = std::clamp(offset + found.shift, first, static_cast<int>(text.size()) + 1);
    return place;
}

Place Interpreter::running_line(std::string_view boundary_file) const {
    for (Object frame = Object::borrow(reinterpret_cast<PyObject*>(PyEval_GetFrame())); !frame.is_none();
         frame = frame.attr("f_back")) {
        const std::string file = frame.attr("f_code").attr("co_filename").text();
        if (file == boundary_file) break;
        const Place place = place_of(file, PyFrame_GetLineNumber(reinterpret_cast<PyFrameObject*>(frame.get())), 0);
        if (place.file != nullptr) return place;
    }
    return {};
}

}  // namespace emaki
