#include "embed/error_report.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/errors.h"
#include "base/nearest_name.h"

namespace emaki {
namespace {

constexpr std::size_t kMostCallers = 12;

struct Frames {
    std::vector<Place> in_scripts;  ///< Innermost first.
    std::string innermost;          ///< "file:line", if that is in a module.
    Object innermost_frame;
};

Frames read_frames(const Interpreter& python, const Object& exception) {
    Frames frames;
    for (Object link = exception.attr("__traceback__"); !link.is_none(); link = link.attr("tb_next")) {
        frames.innermost_frame = link.attr("tb_frame");
        const Object code = frames.innermost_frame.attr("f_code");
        const std::string file = code.attr("co_filename").text();
        int line = 0;
        int offset = 0;
        int unused = 0;
        PyCode_Addr2Location(reinterpret_cast<PyCodeObject*>(code.get()),
                             static_cast<int>(link.attr("tb_lasti").as_number()), &line, &offset, &unused, &unused);
        const Place place = python.place_of(file, line, offset);
        const bool in_engine = frames.innermost_frame.attr("f_globals").find("__name__").text().starts_with("emaki");
        frames.innermost = place.file != nullptr || in_engine ? "" : fmt::format("{}:{}", file, line);
        if (place.file != nullptr) frames.in_scripts.push_back(place);
    }
    std::ranges::reverse(frames.in_scripts);
    return frames;
}

std::string name_hint(const PythonError& error, const Frames& frames) {
    if (!error.is(PyExc_NameError) || error.exception().attr("name").is_none() || !frames.innermost_frame) return {};
    std::vector<std::string> known;
    for (const Object& name : frames.innermost_frame.attr("f_globals").items()) known.push_back(name.text());
    const std::string hint = suggestion(error.exception().attr("name").text(), known);
    return hint.empty() ? hint : "." + hint;
}

std::string_view trimmed_line(const Place& place) {
    const std::string_view line = place.file->line(place.line);
    return line.substr(std::min(line.find_first_not_of(" \t"), line.size()));
}

std::string describe(const Interpreter& python, const PythonError& error, Place statement) {
    const Object errors = Object::import("emaki.errors");
    std::string message = error.exception().text();
    if (error.is(errors.attr("ScriptError").get())) return message;
    if (const Object report = error.exception().attr("__dict__").find("_emaki_report")) return report.text();
    Frames frames = read_frames(python, error.exception());
    std::string problem = message + name_hint(error, frames);
    if (!error.is(errors.attr("GameError").get())) {
        problem = Py_TYPE(error.exception().get())->tp_name + (problem.empty() ? "" : ": " + problem);
    }
    const auto same_line = [](const Place& a, const Place& b) { return a.file == b.file && a.line == b.line; };
    if (statement.file != nullptr && frames.in_scripts.empty()) frames.in_scripts.push_back(statement);
    if (frames.in_scripts.empty()) return problem;
    frames.in_scripts.erase(std::unique(frames.in_scripts.begin(), frames.in_scripts.end(), same_line),
                            frames.in_scripts.end());

    std::string report = frames.in_scripts.front().error(problem).what();
    if (!frames.innermost.empty()) report += fmt::format("\n  raised in {}", frames.innermost);
    for (std::size_t caller = 1; caller < std::min(frames.in_scripts.size(), kMostCallers); ++caller) {
        const Place& place = frames.in_scripts[caller];
        report += fmt::format("\n  called from {}:{}: {}", place.file->name(), place.line, trimmed_line(place));
    }
    return report;
}

}  // namespace

std::string describe_error(const Interpreter& python, const PythonError& error, Place statement) {
    try {
        return describe(python, error, statement);
    } catch (const PythonError&) {
        // The author's own `__str__` failed.
        const std::string name = Py_TYPE(error.exception().get())->tp_name;
        return statement.file != nullptr ? statement.error(name).what() : name;
    }
}

std::string describe_statement_error(const Interpreter& python, const PythonError& error, Place statement) {
    const Object errors = Object::import("emaki.errors");
    if (error.is(errors.attr("ScriptError").get())) return error.exception().text();
    if (error.is(errors.attr("GameError").get())) return statement.error(error.exception().text()).what();
    return fmt::format("{}\n  called from {}:{}: {}", describe_error(python, error, statement), statement.file->name(),
                       statement.line, trimmed_line(statement));
}

}  // namespace emaki
