#include "embed/error_report.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "base/errors.h"
#include "base/nearest_name.h"
#include "embed/diagnostics.h"

namespace emaki {
namespace {

constexpr std::size_t kMostCallers = 12;

struct Frames {
    std::vector<Place> in_scripts;  ///< Innermost first.
    std::string innermost;          ///< "file:line", if that is in a module.
    Object innermost_frame;
    Place end;  ///< Of the expression that was running at the first of `in_scripts`.
};

Frames read_frames(const Interpreter& python, const Object& exception) {
    Frames frames;
    for (Object link = exception.attr("__traceback__"); !link.is_none(); link = link.attr("tb_next")) {
        frames.innermost_frame = link.attr("tb_frame");
        const Object code = frames.innermost_frame.attr("f_code");
        const std::string file = code.attr("co_filename").text();
        int line = 0;
        int offset = 0;
        int end_line = 0;
        int end_offset = 0;
        PyCode_Addr2Location(reinterpret_cast<PyCodeObject*>(code.get()),
                             static_cast<int>(link.attr("tb_lasti").as_number()), &line, &offset, &end_line,
                             &end_offset);
        const Place place = python.place_of(file, line, offset);
        const bool in_engine = frames.innermost_frame.attr("f_globals").find("__name__").text().starts_with("emaki");
        frames.innermost = place.file != nullptr || in_engine ? "" : fmt::format("{}:{}", file, line);
        if (place.file == nullptr) continue;
        frames.in_scripts.push_back(place);
        frames.end = python.place_of(file, end_line, end_offset);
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

/// Moves a diagnostic to a line of script. A place that it had, in a file of data, goes into the message.
Diagnostic moved_to(const Place& place, Diagnostic problem) {
    Diagnostic report = place.diagnostic(problem.text(), problem.code);
    report.subject = std::move(problem.subject);
    return report;
}

Diagnostic plain_problem(const PythonError& error, const std::string& message) {
    const std::string type = Py_TYPE(error.exception().get())->tp_name;
    return {.code = codes::kException, .message = message.empty() ? type : type + ": " + message, .subject = type};
}

/// Empty if the author's own `__str__` fails.
std::string message_if_any(const PythonError& error) {
    try {
        return error.exception().text();
    } catch (const PythonError&) {
        return {};
    }
}

Diagnostic problem_of(const PythonError& error, const Frames& frames) {
    if (error.is(*error_hooks().GameError)) return diagnostic_of_engine_exception(error.exception());
    return plain_problem(error, error.exception().text() + name_hint(error, frames));
}

std::string caller_line(const Place& place) {
    return fmt::format("  called from {}:{}: {}", place.file->name(), place.line, trimmed_line(place));
}

Diagnostic diagnose(const Interpreter& python, const PythonError& error, Place statement) {
    if (error.is(*error_hooks().ScriptError)) return diagnostic_of_engine_exception(error.exception());
    if (const Object report = error.exception().attr("__dict__").find("_emaki_report"))
        return diagnostic_from_python(report);
    Frames frames = read_frames(python, error.exception());
    Diagnostic problem = problem_of(error, frames);
    const auto same_line = [](const Place& a, const Place& b) { return a.file == b.file && a.line == b.line; };
    if (statement.file != nullptr && frames.in_scripts.empty()) frames.in_scripts.push_back(statement);
    if (frames.in_scripts.empty()) return problem;
    frames.in_scripts.erase(std::unique(frames.in_scripts.begin(), frames.in_scripts.end(), same_line),
                            frames.in_scripts.end());

    const Place& start = frames.in_scripts.front();
    Diagnostic report = moved_to(start, std::move(problem));
    if (const Place& end = frames.end;
        end.file == start.file && std::tie(start.line, start.column) < std::tie(end.line, end.column))
        report.range = {start.location(), end.line, end.location().column};
    if (!frames.innermost.empty()) report.add_detail(fmt::format("  raised in {}", frames.innermost));
    for (std::size_t caller = 1; caller < std::min(frames.in_scripts.size(), kMostCallers); ++caller)
        report.add_detail(caller_line(frames.in_scripts[caller]));
    return report;
}

}  // namespace

Diagnostic diagnose_error(const Interpreter& python, const PythonError& error, Place statement) {
    try {
        return diagnose(python, error, statement);
    } catch (const PythonError&) {
        // The exception refuses to be read, or it came from importing emaki.hooks, which has the classes of errors.
        const Diagnostic problem = plain_problem(error, message_if_any(error));
        return statement.file != nullptr ? moved_to(statement, problem) : problem;
    }
}

Diagnostic diagnose_statement_error(const Interpreter& python, const PythonError& error, Place statement) {
    if (error.is(*error_hooks().ScriptError)) return diagnostic_of_engine_exception(error.exception());
    if (error.is(*error_hooks().GameError))
        return moved_to(statement, diagnostic_of_engine_exception(error.exception()));
    Diagnostic report = diagnose_error(python, error, statement);
    report.add_detail(caller_line(statement));
    return report;
}

}  // namespace emaki
