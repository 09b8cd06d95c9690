#include "base/params.h"

#include <fast_float/fast_float.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <type_traits>
#include <variant>
#include <vector>

#include "base/ascii.h"
#include "base/errors.h"
#include "base/log.h"
#include "base/nearest_name.h"

namespace emaki {
namespace {

struct Key {
    std::string_view name;
    std::variant<bool Params::*, int Params::*, double Params::*, std::optional<int> Params::*,
                 std::optional<double> Params::*, std::optional<std::string> Params::*>
        field;
    int least = 0;
    int most = 0;
};

constexpr int kLargestWindow = 16'384;
constexpr std::array kKeys{
    Key{"max_size_surfaces_cache", &Params::max_size_surfaces_cache, 0, 1'000'000},
    Key{"max_size_textures_cache", &Params::max_size_textures_cache, 0, 1'000'000},
    Key{"count_preload_commands", &Params::count_preload_commands, 0, 10'000},
    Key{"max_fps", &Params::max_fps, 1, 10'000},
    Key{"opengl_vsync", &Params::opengl_vsync},
    Key{"scale_quality", &Params::scale_quality, 0, 2},
    Key{"window_title", &Params::window_title},
    Key{"window_icon", &Params::window_icon},
    Key{"window_width", &Params::window_width, 1, kLargestWindow},
    Key{"window_height", &Params::window_height, 1, kLargestWindow},
    Key{"window_x", &Params::window_x, -100'000, 100'000},
    Key{"window_y", &Params::window_y, -100'000, 100'000},
    Key{"window_fullscreen", &Params::window_fullscreen},
    Key{"mouse_usual", &Params::mouse_usual},
    Key{"mouse_btn", &Params::mouse_btn},
    Key{"mouse_hide_time", &Params::mouse_hide_time, 0, 86'400},
};

/// The last is the no-break space, which comes with lines copied from a web page.
constexpr std::array<std::string_view, 3> kBlanks{" ", "\t", "\xC2\xA0"};

std::string_view trim(std::string_view text) {
    for (std::size_t size = 0; size != text.size();) {
        size = text.size();
        for (const std::string_view blank : kBlanks) {
            if (text.starts_with(blank)) text.remove_prefix(blank.size());
            if (text.ends_with(blank)) text.remove_suffix(blank.size());
        }
    }
    return text;
}

/// One line of the file. Every view that it deals in is a part of that line, which gives errors their column.
class Line {
public:
    Line(const std::string& file, int number, std::string_view text) : file_(file), number_(number), text_(text) {}

    void apply(Params& params, Log& log) {
        const std::string_view content = trim(text_);
        if (content.empty() || content.starts_with('#')) return;
        const std::size_t equals = content.find_first_of("=#");
        if (equals == 0 || equals == std::string_view::npos || content[equals] == '#') {
            fail(content, "expected 'key = value'");
        }
        const std::string_view name = trim(content.substr(0, equals));
        const auto known = std::ranges::find(kKeys, ascii_lower(name), &Key::name);
        if (known == kKeys.end()) {
            warn_unknown(name, log);
            return;
        }
        key_ = &*known;
        const std::string_view written = trim(content.substr(equals + 1));
        const bool quoted = written.starts_with('"') || written.starts_with('\'');
        value_ = quoted ? between_quotes(written) : before_comment(written);
        const bool is_text = std::holds_alternative<std::optional<std::string> Params::*>(key_->field);
        const bool unset = (!quoted && value_.empty()) || (!(quoted && is_text) && ascii_lower(value_) == "none");
        std::visit([&](auto field) { assign(params.*field, unset); }, key_->field);
    }

private:
    [[noreturn]] void fail(std::string_view part, std::string_view problem) const {
        const auto column = std::count_if(text_.data(), part.data(), [](char byte) { return (byte & 0xC0) != 0x80; });
        throw ScriptError({file_, number_, static_cast<int>(column) + 1}, problem, text_);
    }

    [[noreturn]] void fail_value(std::string_view wanted) const {
        fail(value_, fmt::format("{} must be {}, not '{}'", key_->name, wanted, value_));
    }

    void warn_unknown(std::string_view name, Log& log) const {
        std::vector<std::string> names;
        names.reserve(kKeys.size());
        for (const Key& key : kKeys) names.emplace_back(key.name);
        log.warn(Diagnostic{SourceLocation{std::string(file_), number_}, codes::kEngine,
                            fmt::format("unknown key '{}'.{}", name, suggestion(ascii_lower(name), names)),
                            Severity::note});
    }

    /// The closing quote is the first with nothing but a comment after it, so quotes inside need no escape.
    [[nodiscard]] std::string_view between_quotes(std::string_view written) const {
        for (std::size_t end = 1; end < written.size(); ++end) {
            if (written[end] == written[0] && before_comment(written.substr(end + 1)).empty()) {
                return written.substr(1, end - 1);
            }
        }
        fail(written, "a value that starts with a quote must end with it");
    }

    static std::string_view before_comment(std::string_view text) { return trim(text.substr(0, text.find('#'))); }

    template <class Value>
    void assign(std::optional<Value>& field, bool unset) const {
        field.reset();
        if (!unset) assign(field.emplace(), false);
    }

    void assign(std::string& field, bool /*unset*/) const { field = value_; }

    void assign(bool& field, bool unset) const {
        if (unset) return;
        const std::string word = ascii_lower(value_);
        field = word == "true" || word == "yes" || word == "on" || word == "1";
        if (!field && word != "false" && word != "no" && word != "off" && word != "0") fail_value("True or False");
    }

    template <class Number>
    void assign(Number& field, bool unset) const {
        if (unset) return;
        constexpr bool kWhole = std::is_integral_v<Number>;
        const char* end = value_.data() + value_.size();
        double number = 0;
        const auto parsed = fast_float::from_chars(value_.data() + (value_.starts_with('+') ? 1 : 0), end, number);
        const bool in_range = number >= key_->least && number <= key_->most;
        if (parsed.ec != std::errc() || parsed.ptr != end || !in_range || (kWhole && number != std::floor(number))) {
            fail_value(fmt::format("a {}number from {} to {}", kWhole ? "whole " : "", key_->least, key_->most));
        }
        field = static_cast<Number>(number);
    }

    const std::string& file_;
    int number_;
    std::string_view text_;
    const Key* key_ = nullptr;
    std::string_view value_;
};

}  // namespace

Params read_params(std::string_view text, const std::string& file_name, Log& log, const Params& base) {
    if (text.find('\0') != std::string_view::npos) throw ScriptError({file_name, 1}, "save this file as UTF-8");
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
    Params params = base;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        Line(file_name, number, line).apply(params, log);
        text.remove_prefix(line.size());
        if (text.starts_with('\r')) text.remove_prefix(1);
        if (text.starts_with('\n')) text.remove_prefix(1);
    }
    return params;
}

}  // namespace emaki
