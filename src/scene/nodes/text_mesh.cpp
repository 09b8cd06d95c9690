#include "scene/nodes/text_mesh.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace emaki {
namespace {

constexpr Mesh::Attribute kGlyphAttributes[] = {
    {"a_position", 2},     {"a_tex_coord", 2},  {"a_text_center", 2},   {"a_text_pos_rect", 4}, {"a_text_ascent", 1},
    {"a_text_descent", 1}, {"a_text_index", 1}, {"a_text_min_time", 1}, {"a_text_max_time", 1}, {"a_text_time", 1}};
/// The time of a character that showed at once.
constexpr float kLongAgo = -3600;

struct Cell {
    int index = 0;
    Rect box;  // The character's own.
    float baseline = 0;
};

/// Line by line, from the left.
std::vector<Cell> cells_of(const TextLayout& layout, const TextShading::Part& part) {
    std::vector<Cell> cells;
    for (const PlacedGlyph& glyph : layout.glyphs) {
        const auto index = static_cast<std::size_t>(glyph.index);
        if (glyph.index < part.begin || glyph.index >= part.end || index + 1 >= layout.carets.size()) continue;
        if (!cells.empty() && cells.back().index == glyph.index) continue;
        const Rect& before = layout.carets[index];
        const Rect& after = layout.carets[index + 1];
        const float width =
            before.y == after.y ? std::abs(after.x - before.x) : static_cast<float>(glyph.key.size_64ths) / 64;
        cells.push_back({glyph.index, {std::round(glyph.pen.x), before.y, width, before.height}, glyph.pen.y});
    }
    std::ranges::stable_sort(cells, {}, [](const Cell& cell) { return std::tie(cell.box.y, cell.box.x); });
    return cells;
}

/// Up to the cells around it, or else to `bounds`.
Rect tile_of(std::span<const Cell> cells, std::size_t at, const Rect& bounds) {
    const Rect& box = cells[at].box;
    const bool starts_line = at == 0 || cells[at - 1].box.y != box.y;
    const auto next_line = std::ranges::upper_bound(cells, box.y, {}, [](const Cell& cell) { return cell.box.y; });
    const bool ends_line = next_line == cells.begin() + static_cast<std::ptrdiff_t>(at) + 1;
    const Vec2 low{starts_line ? bounds.x : box.x, box.y == cells.front().box.y ? bounds.y : box.y};
    const Vec2 high{ends_line ? bounds.right() : cells[at + 1].box.x,
                    next_line == cells.end() ? bounds.bottom() : next_line->box.y};
    return Rect::at(low, high - low);
}

Mesh text_mesh(const TextLayout& layout, const TextShading& shading, const TextShading::Part& part, const Rect& bounds,
               const TypingMoment& moment) {
    Mesh mesh{kGlyphAttributes};
    const std::vector<Cell> cells = cells_of(layout, part);
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const Cell& cell = cells[at];
        const auto time_of = [&](int index) {
            if (cell.index < moment.settled || moment.cps <= 0) return kLongAgo;
            return static_cast<float>(layout.typing.seconds_between(moment.settled, index, moment.cps));
        };
        const float first = time_of(cell.index);
        const float last = time_of(cell.index + 1);
        const Rect tile = tile_of(cells, at, bounds);
        const Vec2 shift = shading.of(cell.index, moment).offset - bounds.corner();
        const Vec2 own = cell.box.corner() - bounds.corner();
        for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 0}, Vec2{1, 1}, Vec2{0, 1}}) {
            const Vec2 point{tile.x + corner.x * tile.width, tile.y + corner.y * tile.height};
            const float across = (point.x - cell.box.x) / std::max(cell.box.width, 1.0F);
            mesh.numbers.insert(
                mesh.numbers.end(),
                {point.x + shift.x, point.y + shift.y, (point.x - bounds.x) / bounds.width,
                 (point.y - bounds.y) / bounds.height, cell.box.center().x + shift.x, cell.baseline + shift.y, own.x,
                 own.y, cell.box.width, cell.box.height, cell.baseline - cell.box.y, cell.box.bottom() - cell.baseline,
                 static_cast<float>(cell.index), first, last, std::lerp(first, last, across)});
        }
    }
    return mesh;
}

}  // namespace

Model text_model(const TextLayout& layout, const TextShading& shading, const TextShading::Part& part, std::size_t layer,
                 const TypingMoment& moment) {
    constexpr float kOverhang = 8;
    constexpr double kSecondsPerDay = 86400;
    const TextProgram& program = *part.program;
    const TextOutline outline = layer < layout.outlines.size() ? layout.outlines[layer] : TextOutline{};
    Model model{.bounds = {-kOverhang, -kOverhang, layout.size.x + 2 * kOverhang, layout.size.y + 2 * kOverhang},
                .textures = 1 + static_cast<int>(program.pictures.size()),
                .shader = program.shader,
                .uniforms = program.uniforms};
    model.mesh = text_mesh(layout, shading, part, model.bounds, moment);
    const auto depth = static_cast<float>(layout.outlines.size() - layer);
    // The shader's "drawable pixels" are the canvas's units, so that it looks the same in a window of any size.
    model.uniforms.insert(model.uniforms.end(),
                          {{"res0", {model.bounds.width, model.bounds.height}},
                           {"emaki_text_corner", {kOverhang, kOverhang}},
                           {"u_text_to_drawable", {1}},
                           {"u_text_to_virtual", {1}},
                           {"u_text_depth", {depth}},
                           {"u_text_max_depth", {static_cast<float>(layout.outlines.size())}},
                           {"u_text_main", {depth == 0 ? 1.0F : 0.0F}},
                           {"u_text_offset", {outline.offset.x, outline.offset.y}},
                           {"u_text_outline", {outline.width}},
                           {"u_text_slow_duration", {moment.cps > 0 ? static_cast<float>(1 / moment.cps) : 0}},
                           {"u_text_slow_time", {static_cast<float>(program.slow_time(layout.typing, moment))}},
                           {"u_time", {static_cast<float>(std::fmod(moment.now, kSecondsPerDay))}}});
    return model;
}

}  // namespace emaki
