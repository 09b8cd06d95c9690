#include "scene/nodes/text_shading.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

namespace emaki {
namespace {

/// From -0.5 to 0.5 each way. It is the same for a glyph and its outlines.
Vec2 jitter_of(int index, double now) {
    constexpr double kShakesPerSecond = 60;
    std::minstd_rand dice(
        static_cast<std::uint32_t>(std::hash<double>{}(std::floor(now * kShakesPerSecond) * 1e5 + index)));
    std::uniform_real_distribution<float> share(-0.5F, 0.5F);
    return {share(dice), share(dice)};
}

std::shared_ptr<const TextProgram> read_program(const Value& given,
                                                const std::function<int(const Value&)>& add_picture) {
    if (given.is_none()) return nullptr;
    TextProgram program{{std::string(given[0].text()), std::string(given[1].text()), std::string(given[2].text())}};
    for (const Value& pair : given[3].items()) {
        Uniform& uniform = program.uniforms.emplace_back(Uniform{std::string(pair[0].text())});
        for (const Value& number : pair[1].items()) uniform.numbers.push_back(static_cast<float>(number.number()));
    }
    for (const Value& picture : given[4].items()) program.pictures.push_back(add_picture(picture));
    program.extra_seconds = given[5].number();
    program.extra_characters = given[6].number();
    program.redraw_seconds = given[7].number(kNever);
    program.types = given[8].truthy();
    return std::make_shared<const TextProgram>(std::move(program));
}

}  // namespace

double TextProgram::slow_length(const TypingTimeline& timeline, const TypingMoment& moment) const {
    if (moment.cps <= 0 || moment.settled >= moment.limit) return 0;
    return timeline.seconds_between(moment.settled, moment.limit, moment.cps) + extra_seconds +
           extra_characters / moment.cps;
}

double TextProgram::slow_time(const TypingTimeline& timeline, const TypingMoment& moment) const {
    return std::min(moment.now - moment.since, slow_length(timeline, moment));
}

void TextShading::add(int index, const Value& given, const std::function<int(const Value&)>& add_picture) {
    const auto at = [&](int place) { return static_cast<float>(given[0][place].number()); };
    stretches_.push_back({index,
                          {at(0), at(1)},
                          {at(2), at(3)},
                          at(4),
                          at(5),
                          at(6),
                          at(7),
                          at(8),
                          at(9),
                          at(10),
                          at(11),
                          read_program(given[1], add_picture)});
}

bool TextShading::has_programs() const {
    return std::ranges::any_of(stretches_, [](const Stretch& each) { return each.program != nullptr; });
}

std::vector<TextShading::Part> TextShading::parts(int length) const {
    std::vector<Part> parts{{0, length}};
    for (const Stretch& each : stretches_) {
        parts.back().end = each.index;
        parts.push_back({each.index, length, each.program.get()});
    }
    std::erase_if(parts, [](const Part& part) { return part.begin >= part.end; });
    return parts;
}

bool TextShading::shows_untyped() const {
    return std::ranges::any_of(stretches_, [](const Stretch& each) {
        return each.untyped_alpha > 0 || (each.program && each.program->types);
    });
}

double TextShading::next_change(const TypingTimeline& timeline, const TypingMoment& moment) const {
    double soonest = kNever;
    for (const Stretch& each : stretches_) {
        const float entrance = std::max({each.dissolve_length, each.flip_length, each.zoom_length});
        const bool enters = entrance > 0 && moment.settled < moment.limit &&
                            moment.typed < static_cast<double>(moment.limit) + entrance;
        if (enters || each.jitter != Vec2{} || (each.amplitude != 0 && each.frequency != 0)) return moment.now;
        if (!each.program) continue;
        if (moment.now - moment.since < each.program->slow_length(timeline, moment)) return moment.now;
        soonest = std::min(soonest, moment.now + each.program->redraw_seconds);
    }
    return soonest;
}

TextShading::Glyph TextShading::of(int index, const TypingMoment& moment) const {
    const auto after = std::ranges::upper_bound(stretches_, index, {}, &Stretch::index);
    if (after == stretches_.begin()) return {.alpha = index < moment.shown ? 1.0F : 0.0F};
    const Stretch& stretch = after[-1];
    const auto entered = [&](float length) {
        if (length <= 0 || index < moment.settled) return 1.0F;
        return static_cast<float>(std::clamp((moment.typed - index) / length, 0.0, 1.0));
    };
    Glyph glyph{stretch.offset};
    if (stretch.jitter != Vec2{}) {
        const Vec2 share = jitter_of(index, moment.now);
        glyph.offset = glyph.offset + Vec2{share.x * stretch.jitter.x, share.y * stretch.jitter.y};
    }
    if (stretch.wavelength != 0) {
        const double turns = static_cast<double>(index) / stretch.wavelength + moment.now * stretch.frequency;
        glyph.offset.y += stretch.amplitude * static_cast<float>(std::cos(2 * std::numbers::pi * turns));
    }
    const bool types = stretch.program && stretch.program->types;
    if (index >= (types ? moment.limit : moment.shown)) return {glyph.offset, {1, 1}, stretch.untyped_alpha};
    glyph.alpha = std::lerp(stretch.untyped_alpha, 1.0F, entered(stretch.dissolve_length));
    const float zoom = std::lerp(stretch.first_zoom, 1.0F, entered(stretch.zoom_length));
    glyph.zoom = {zoom * entered(stretch.flip_length), zoom};
    return glyph;
}

}  // namespace emaki
