#include "scene/warpers.h"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

#include "base/errors.h"
#include "base/string_map.h"

namespace emaki {
namespace {

using std::numbers::pi;

// Each family is written once, in its form that starts slowly, which Ren'Py calls "easeout".
double sine(double t) { return 1 - std::cos(t * pi / 2); }
double quad(double t) { return t * t; }
double cubic(double t) { return t * t * t; }
double quart(double t) { return std::pow(t, 4); }
double quint(double t) { return std::pow(t, 5); }
double expo(double t) { return std::exp2(10 * (t - 1)); }
double circ(double t) { return 1 - std::sqrt(1 - t * t); }

double back(double t) {
    constexpr double kOvershoot = 1.7015;
    return t * t * ((kOvershoot + 1) * t - kOvershoot);
}

double elastic(double t) {
    constexpr double kPeriod = 0.3;
    return -std::exp2(10 * (t - 1)) * std::sin((1 - t - kPeriod / 4) * 2 * pi / kPeriod);
}

/// A fall and three ever lower hops, backwards.
double bounce(double t) {
    const double x = (1 - t) * 2.75;
    if (x < 1) return 1 - x * x;
    if (x < 2) return 0.25 - quad(x - 1.5);
    return x < 2.5 ? 0.0625 - quad(x - 2.25) : 0.015625 - quad(x - 2.625);
}

template <Warper kSlowStart>
void add_family(StringMap<Warper>& all, std::string_view suffix) {
    all.emplace(fmt::format("easeout{}", suffix), kSlowStart);
    all.emplace(fmt::format("easein{}", suffix), [](double t) { return 1 - kSlowStart(1 - t); });
    all.emplace(fmt::format("ease{}", suffix),
                [](double t) { return t < 0.5 ? kSlowStart(2 * t) / 2 : 1 - kSlowStart(2 - 2 * t) / 2; });
}

const StringMap<Warper>& stock_warpers() {
    static const StringMap<Warper> warpers = [] {
        StringMap<Warper> all;
        all.emplace("linear", [](double t) { return t; });
        all.emplace("pause", [](double t) { return t >= 1 ? 1.0 : 0.0; });
        all.emplace("ease", [](double t) { return (1 - std::cos(pi * t)) / 2; });
        add_family<sine>(all, "");
        add_family<quad>(all, "_quad");
        add_family<cubic>(all, "_cubic");
        add_family<quart>(all, "_quart");
        add_family<quint>(all, "_quint");
        add_family<expo>(all, "_expo");
        add_family<circ>(all, "_circ");
        add_family<back>(all, "_back");
        add_family<elastic>(all, "_elastic");
        add_family<bounce>(all, "_bounce");
        return all;
    }();
    return warpers;
}

}  // namespace

Warper find_warper(std::string_view name) {
    const auto found = stock_warpers().find(name);
    return found != stock_warpers().end() ? found->second : nullptr;
}

std::vector<std::string> warper_names() {
    std::vector<std::string> names;
    for (const auto& entry : stock_warpers()) names.push_back(entry.first);
    return names;
}

double warp(const Value& warper, double t) {
    if (warper.is_none()) return t;
    if (const Warper stock = find_warper(warper.text())) return stock(t);
    if (warper.foreign() == nullptr) throw GameError(fmt::format("{} is not a warper", warper.describe()));
    const Value result = warper.foreign()->call({t});
    if (!result.is_number() || !std::isfinite(result.number())) {
        throw GameError(
            fmt::format("the time function {} gave {}, not a number", warper.describe(), result.describe()));
    }
    return result.number();
}

}  // namespace emaki
