#include "render/recorder.h"

#include <cassert>

#include "render/canvas.h"
#include "render/glyph_cache.h"
#include "render/texture_cache.h"

namespace emaki {
namespace {

using Kind = GroupEffect::Kind;

constexpr Color kWhite{255, 255, 255, 255};
constexpr float kMaxZoomedGlyphPixels = 512;
/// Past this, the fade at a picture's outermost texels is wide enough to be part of its look.
constexpr float kMaxSharpEdgeScale = 4;
/// How far outside what is visible a blur or a cell may fetch from.
constexpr float kMaxSpreadPixels = 256;

Rect to_rect(PixelRect box) {
    return {static_cast<float>(box.x), static_cast<float>(box.y), static_cast<float>(box.width),
            static_cast<float>(box.height)};
}

Rect to_rect(PixelSize size) { return to_rect(PixelRect{0, 0, size.width, size.height}); }

float unit_range(float value) { return value > 0 ? std::min(value, 1.0F) : 0; }

bool is_translation(const Affine& t) { return t.xx == 1 && t.yy == 1 && t.xy == 0 && t.yx == 0; }

/// Pixels for each unit, along the axis that gets more.
float larger_scale(const Affine& t) {
    return std::sqrt(std::max(t.xx * t.xx + t.yx * t.yx, t.xy * t.xy + t.yy * t.yy));
}

Vec2 snapped(Vec2 point) { return {static_cast<float>(snap_edge(point.x)), static_cast<float>(snap_edge(point.y))}; }

Pixel tint_of(Color color, const Paint& paint) {
    if (color.a == 255 && paint.alpha == 1 && paint.additive == 0) return std::bit_cast<Pixel>(color);
    const float alpha = unit_range(paint.alpha) * color.a / 255;
    // A matrix reads the true alpha, so it takes over the adding.
    const float over = paint.matrix != nullptr ? 1 : 1 - unit_range(paint.additive);
    const auto level = [&](float full) { return static_cast<std::uint8_t>(std::lrint(full * alpha)); };
    return std::bit_cast<Pixel>(Color{level(color.r), level(color.g), level(color.b), level(255 * over)});
}

std::optional<ColorMatrix> matrix_of(const Paint& paint) {
    if (paint.matrix == nullptr) return std::nullopt;
    ColorMatrix matrix = *paint.matrix;
    for (int column = 0; column < 4; ++column) matrix[12 + column] *= 1 - unit_range(paint.additive);
    return matrix;
}

/// How often to halve a picture so that `part` is drawn at half size or more.
int halvings_for(float scale, const Rect& part, const Rect& whole) {
    // A thin slice would have no reduced texel free of its neighbours.
    float room = std::max(whole.width, whole.height);
    if (part.width < whole.width) room = std::min(room, part.width / 2);
    if (part.height < whole.height) room = std::min(room, part.height / 2);
    int halvings = 0;
    while (std::ldexp(scale, halvings) < 0.499F && std::ldexp(room, -halvings) >= 2) ++halvings;
    return halvings;
}

/// The texels of a reduced copy that are made from `limits` alone.
Rect reduced_limits(const Rect& limits, const Rect& whole, float factor) {
    const auto end = [&](float edge, float last) {
        return edge < last ? std::floor(edge * factor) : std::ceil(edge * factor);
    };
    const Vec2 low{std::ceil(limits.x * factor), std::ceil(limits.y * factor)};
    return Rect::at(low, Vec2{end(limits.right(), whole.width), end(limits.bottom(), whole.height)} - low);
}

Rect scaled(const Rect& box, float factor) { return Rect::at(box.corner() * factor, box.size() * factor); }

int layer_count(Kind kind) {
    if (kind == Kind::kImageDissolve || kind == Kind::kAlphaDissolve) return 3;
    return kind == Kind::kDissolve || kind == Kind::kAlphaMask ? 2 : 1;
}

bool spreads(Kind kind) { return kind == Kind::kBlur || kind == Kind::kPixellate; }

LayerMix mix_of(const GroupEffect& effect, float scale) {
    Kind kind = effect.kind;
    const float amount =
        spreads(kind) ? std::min<float>(effect.amount * scale, kMaxPictureSide) : unit_range(effect.amount);
    if (spreads(kind) && !(amount > (kind == Kind::kBlur ? 0.25F : 1.0F))) kind = Kind::kFlatten;
    return {static_cast<std::int32_t>(kind), amount, std::max(effect.ramp_length, 1), effect.reverse ? 1 : 0};
}

}  // namespace

void Recorder::begin(Batch& batch, const Canvas& canvas, Pixel background) {
    const PixelSize size{canvas.box().width, canvas.box().height};
    scale_ = canvas.scale();
    writer_.begin(batch, size, background);
    clips_.assign(1, Clip(to_rect(size)));
    groups_.clear();
}

void Recorder::end() {
    while (!groups_.empty()) end_group();
}

bool Recorder::is_opaque(const Paint& paint, const Placement& placement, Pixel tint) const {
    return std::bit_cast<Color>(tint).a == 255 && paint.matrix == nullptr && placement.upright() &&
           !clips_.back().turned();
}

Sampling Recorder::sampling(const Placement& placement, const Paint& paint) const {
    if (placement.exact()) return Sampling::kExact;
    return always_nearest_ || paint.nearest ? Sampling::kNearest : Sampling::kLinear;
}

void Recorder::set_matrix(const Paint& paint) {
    if (paint.matrix != nullptr || writer_.has_matrix()) writer_.set_matrix(matrix_of(paint));
}

bool Recorder::stamp(const Texture& texture, Vec2 corner, Pixel tint, const Paint& paint) {
    constexpr int kMaxStampTexels = 128 * 128;  // A larger one may hide others, or be hidden.
    const Surface& surface = texture.surface();
    const Clip& clip = clips_.back();
    if (texture.tile_count() != 1 || texture.sprite(0) == 0 || surface.width * surface.height >= kMaxStampTexels ||
        clip.turned() || !encloses(clip.box(), Rect::at(corner, to_rect(surface.size()).size()))) {
        return false;
    }
    set_matrix(paint);
    writer_.sprite(texture.sprite(0), corner, {.tint = tint});
    return true;
}

void Recorder::draw(Texture& texture, const Rect& part, const Rect& limits, const Placement& placement, Pixel tint,
                    const Paint& paint) {
    const Clip& clip = clips_.back();
    const Rect box = placement.cover(part).intersection(clip.box());
    // A texel more, as the edges of tiles are snapped.
    const Rect under = placement.to_texels().bounds(box);
    const Rect seen = to_rect(texture.surface().size())
                          .intersection(part)
                          .intersection({under.x - 1, under.y - 1, under.width + 2, under.height + 2});
    if (box.empty() || seen.empty()) return;

    if (texture.surface().opaque && is_opaque(paint, placement, tint)) writer_.hide_behind(box);
    set_matrix(paint);
    const Look look{.tint = tint, .sampling = sampling(placement, paint)};
    const Rect spared = look.sampling == Sampling::kExact ? limits : clip.spared(limits, placement.to_texels());
    const std::size_t begin = writer_.position();
    const Rect texels = whole_texels(seen);
    const auto tile_at = [](float texel) { return static_cast<int>(texel) / Texture::kTileSide; };
    const int last_column = std::min(tile_at(texels.right()), texture.columns() - 1);
    const int last_row = std::min(tile_at(texels.bottom()), texture.tile_count() / texture.columns() - 1);
    for (int row = tile_at(seen.y); row <= last_row; ++row) {
        for (int column = tile_at(seen.x); column <= last_column; ++column) {
            draw_tile(texture, row * texture.columns() + column, part, spared, placement, look);
        }
    }
    writer_.mark_hideable(begin, box);
}

void Recorder::draw_tile(Texture& texture, int tile, const Rect& part, const Rect& limits, const Placement& placement,
                         Look look) {
    const Clip& clip = clips_.back();
    Rect piece = part.intersection(to_rect(texture.content(tile)));
    if (piece.empty()) return;
    // Turned neighbours must share their corners, or rounding leaves holes between them. The rest samples clear texels.
    if (!placement.upright() && look.sampling != Sampling::kExact)
        piece = part.intersection(to_rect(texture.cell(tile)));
    const Rect cover = placement.cover(piece);
    if (cover.intersection(clip.box()).empty()) return;
    const Rect stored = to_rect(texture.stored(tile));
    const bool uncut = !clip.turned() && encloses(clip.box(), cover);
    // An upright one that is filtered has its edges snapped apart from its texels, which takes a shape.
    const bool whole =
        uncut && piece == stored && limits == stored && (look.sampling == Sampling::kExact || !placement.upright());
    if (!whole) {
        clip.cut(placement, piece, polygon_);
        if (polygon_.size() < 3) return;
    }
    if (texture.sprite(tile) == 0) textures_.place(texture, tile);

    if (whole) {
        const Affine& map = placement.to_pixels();
        look.matrix = {map.xx, map.xy, map.yx, map.yy};
        writer_.sprite(texture.sprite(tile), map.shift, look);
        return;
    }
    Rect kept = limits.intersection(stored);
    if (kept.empty()) kept = stored;
    const Affine to_sprite = Affine::translation(stored.corner() * -1);
    writer_.shape(texture.sprite(tile), polygon_, to_sprite * placement.to_texels(),
                  Rect::at(to_sprite.apply(kept.corner()), kept.size()), look);
}

void Recorder::picture(PictureHandle& picture, const Paint& paint) {
    if (!shows(paint)) return;
    const TextureCache::Picture& known = textures_.use(picture);
    if (scale_ == 1 && is_translation(paint.transform) && !known.copies.empty() && known.copies.front()) {
        const Vec2 corner = snapped(paint.transform.shift);
        const bool on_grid = !paint.subpixel || corner == paint.transform.shift;
        if (on_grid && stamp(known.copies.front()->texture, corner, tint_of(kWhite, paint), paint)) return;
    }
    const Rect whole = to_rect(known.size);
    this->picture(picture, whole, whole, paint);
}

void Recorder::picture(PictureHandle& picture, const Rect& source, const Rect& target, const Paint& paint) {
    if (!shows(paint)) return;
    TextureCache::Picture& known = textures_.use(picture);
    const Rect whole = to_rect(known.size);
    Rect part = source.intersection(whole);
    Placement placement(source, target, paint.transform, scale_, !paint.subpixel);
    if (part.empty() || placement.cover(part).intersection(clips_.back().box()).empty()) return;

    Rect limits = whole_texels(part);
    const bool filtered = sampling(placement, paint) == Sampling::kLinear;
    const float scale = larger_scale(placement.to_pixels());
    // A reduced texel that straddles a clip's edge holds some of what was cut away.
    if (filtered && scale < 0.5F) limits = clips_.back().spared(limits, placement.to_texels());
    const int halvings = filtered ? halvings_for(scale, part.intersection(limits), whole) : 0;
    if (halvings > 0) {
        const float factor = std::ldexp(1.0F, -halvings);
        placement = Placement(scaled(source, factor), target, paint.transform, scale_, !paint.subpixel);
        part = scaled(part, factor);
        limits = reduced_limits(limits, whole, factor);
    }
    Texture& texture = textures_.texture(known, halvings);
    // Filtering would fade a layer into its clear margin, and two layers that touch would show a line between them.
    if (filtered && !paint.subpixel && placement.upright() && scale <= kMaxSharpEdgeScale) {
        const Rect painted = to_rect(texture.painted());
        part = part.intersection(painted);
        limits = limits.intersection(painted);
        if (part.empty()) return;
    }
    const bool cold = texture.placed_bytes() == 0;
    draw(texture, part, limits, placement, tint_of(kWhite, paint), paint);
    if (cold && texture.placed_bytes() > 0) textures_.count_upload();
}

void Recorder::pixels(const SurfacePtr& surface, const Rect& target, const Paint& paint) {
    if (!shows(paint)) return;
    const Rect whole = to_rect(surface->size());
    const Placement placement(whole, target, paint.transform, scale_, !paint.subpixel);
    draw(textures_.texture(surface), whole, whole, placement, tint_of(kWhite, paint), paint);
}

void Recorder::solid(const Rect& box, Color color, const Paint& paint) {
    const Pixel tint = tint_of(color, paint);
    if (!shows(paint) || tint == 0) return;
    Placement placement(box, paint.transform, scale_);
    if (placement.empty()) return;
    if (placement.cover().empty()) {
        // A thin rule in a small window would come and go with its position.
        const Rect thin = paint.transform.bounds(box);
        if (std::min(thin.width, thin.height) < 1) return;
        const Rect cover = placement.cover();
        placement = Placement({cover.x, cover.y, std::max(cover.width, 1.0F), std::max(cover.height, 1.0F)}, {}, 1);
    }
    const Clip& clip = clips_.back();
    const Rect cover = placement.cover().intersection(clip.box());
    if (cover.empty()) return;
    if (is_opaque(paint, placement, tint)) {
        if (writer_.paint_background(cover, tint)) return;
        writer_.hide_behind(cover);
    }
    clip.cut(placement, placement.source(), polygon_);
    set_matrix(paint);
    const std::size_t begin = writer_.position();
    writer_.shape(Atlas::kWhite, polygon_, {0, 0, 0, 0, {0.5F, 0.5F}}, {0, 0, 1, 1}, {.tint = tint});
    writer_.mark_hideable(begin, cover);
}

void Recorder::glyph(const GlyphKey& key, Vec2 pen, Color color, const Paint& paint) {
    if (!shows(paint) || color.a == 0) return;
    const Affine& transform = paint.transform;
    float zoom = 1;
    if (!is_translation(transform)) {
        // In half octaves, so that a zoom in motion does not rasterise for every frame.
        const float wanted = std::exp2(std::ceil(2 * std::log2(larger_scale(transform)) - 0.01F) / 2);
        if (!std::isnormal(wanted)) return;
        const float size = (static_cast<float>(key.size_64ths) + 2.0F * key.outline_64ths) / 64 * scale_;
        zoom = std::clamp(wanted, 1.0F / 16, std::max(kMaxZoomedGlyphPixels / (size + 1), 1.0F));
    }
    const bool on_grid = transform.xx == zoom && transform.yy == zoom && transform.xy == 0 && transform.yx == 0;
    const float scale = scale_ * zoom;
    GlyphCache::Glyph& glyph = glyphs_.use({key, scale, !on_grid});
    const Pixel tint = tint_of(glyph.colored ? Color{255, 255, 255, color.a} : color, paint);
    const Rect whole = to_rect(glyph.texture.surface().size());
    // The pen is snapped apart from the text's place, so that moving text keeps its spacing.
    const Vec2 corner = snapped(pen * scale) + glyph.corner;
    if (on_grid) {
        const Vec2 at = snapped(transform.shift * scale_) + corner;
        if (stamp(glyph.texture, at, tint, paint)) return;
        draw(glyph.texture, whole, whole, {whole, Rect::at(at, whole.size()), {}, 1, true}, tint, paint);
    } else {
        const Rect target = scaled(Rect::at(corner, whole.size()), 1 / scale);
        draw(glyph.texture, whole, whole, {whole, target, transform, scale_, !paint.subpixel}, tint, paint);
    }
}

void Recorder::push_clip(const Rect& box, const Affine& transform) {
    clips_.push_back(clips_.back().within(Placement(box, transform, scale_)));
}

void Recorder::pop_clip() {
    assert(clips_.size() > (groups_.empty() ? 1 : groups_.back().outer_clips + 1));
    clips_.pop_back();
}

Rect Recorder::visible_bounds() const { return scaled(clips_.back().box(), 1 / scale_); }

void Recorder::begin_model(const Model& model, const Paint& paint) {
    const Vec2 size = model.bounds.size() * (model.resolution * scale_);
    const bool visible = shows(paint) && size.x >= 0.5F && size.y >= 0.5F;
    const Rect box = visible ? Rect::of_size({std::round(size.x), std::round(size.y)}) : Rect{};
    PlacedModel placed{model, clips_.back().box(), tint_of(kWhite, paint), matrix_of(paint),
                       always_nearest_ || paint.nearest};
    placed.model.to_canvas = Matrix4::of(Affine::scaling({scale_, scale_})) * model.to_canvas *
                             Matrix4::translation({model.bounds.x, model.bounds.y, 0});
    groups_.push_back({.area = Placement(box, {}, 1),
                       .layers_to_come = model.textures - 1,
                       .outer_clips = clips_.size(),
                       .visible = visible,
                       .model = std::move(placed)});
    if (visible) writer_.begin_group(box, true);
    clips_.emplace_back(box);
}

void Recorder::begin_group(const Rect& bounds, const Paint& paint, const GroupEffect& effect) {
    if (effect.kind == Kind::kModel) return begin_model(*effect.model, paint);
    const Placement area(bounds, paint.transform, scale_);
    const LayerMix mix = mix_of(effect, larger_scale(paint.transform) * scale_);
    Clip inner = clips_.back().within(shows(paint) ? area.cover() : Rect{});
    const Rect seen = inner.box();
    if (!seen.empty() && spreads(static_cast<Kind>(mix.kind))) {
        const float spread = std::min(std::ceil(mix.amount * 1.5F), kMaxSpreadPixels);
        const Rect reach{seen.x - spread, seen.y - spread, seen.width + 2 * spread, seen.height + 2 * spread};
        inner = Clip(area.cover().intersection(reach));
    }
    groups_.push_back({area, mix, tint_of(kWhite, paint), matrix_of(paint), layer_count(effect.kind) - 1, clips_.size(),
                       !seen.empty()});
    if (!seen.empty()) writer_.begin_group(inner.box(), false);
    clips_.push_back(std::move(inner));
}

void Recorder::next_layer() {
    assert(!groups_.empty() && groups_.back().layers_to_come > 0);
    Group& group = groups_.back();
    --group.layers_to_come;
    while (clips_.size() > group.outer_clips + 1) clips_.pop_back();
    if (group.visible) writer_.next_layer();
}

void Recorder::end_group() {
    assert(!groups_.empty());
    Group& group = groups_.back();
    while (group.layers_to_come > 0) next_layer();
    while (clips_.size() > group.outer_clips) clips_.pop_back();
    if (group.visible && group.model) {
        writer_.end_model(std::move(*group.model));
    } else if (group.visible) {
        clips_.back().cut(group.area, group.area.source(), polygon_);
        writer_.end_group(group.mix, group.area.cover(), polygon_, group.tint, group.matrix);
    }
    groups_.pop_back();
}

}  // namespace emaki
