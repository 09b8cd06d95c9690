#include "base/params.h"

#include <algorithm>
#include <variant>

#include "base/errors.h"
#include "base/log.h"
#include "fuzz/target.h"

namespace emaki {
namespace {

/// The settings, or the line of the mistake.
std::variant<Params, int> outcome_of(std::string_view text, const Params& base = {}) {
    Log log([](const Diagnostic& warning) {
        require_that(warning.where().file == "params.conf", "a warning has a place");
    });
    try {
        return read_params(text, "params.conf", log, base);
    } catch (const ScriptError& error) {
        const auto lines = 1 + std::ranges::count(text, '\n') + std::ranges::count(text, '\r');
        require_that(error.where().line >= 1 && error.where().line <= lines, "an error has a line of the file");
        return error.where().line;
    }
}

void check_params(std::string_view text) {
    const auto outcome = outcome_of(text);
    if (is_saved_plainly(text)) {
        require_that(outcome_of(as_windows_saves_it(text)) == outcome, "line endings and a BOM change nothing");
    }
    if (const auto* params = std::get_if<Params>(&outcome)) {
        require_that(outcome_of(text, *params) == outcome, "reading a file again changes nothing");
        require_that(params->max_fps.value_or(1) > 0 && params->window_width.value_or(1) > 0 &&
                         params->max_size_surfaces_cache >= 0 && params->mouse_hide_time.value_or(0) >= 0,
                     "numbers are in range");
    }
}

}  // namespace
}  // namespace emaki

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    emaki::check_params(emaki::as_text(data, size));
    return 0;
}
