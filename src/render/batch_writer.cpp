#include "render/batch_writer.h"

namespace emaki {
namespace {

// Smaller things cost less to draw than to keep track of.
constexpr float kMinHideablePixels = 128 * 128;
constexpr std::size_t kHideablesSearched = 32;

bool is_large(const Rect& box) { return box.width * box.height >= kMinHideablePixels; }

}  // namespace

void BatchWriter::begin(Batch& batch, PixelSize size, Pixel background) {
    batch_ = &batch;
    batch.size = size;
    batch.background = background;
    batch.primitives.clear();
    batch.models.clear();
    batch.looks.assign(1, Look{});
    matrix_.reset();
    layers_.assign(1, {Rect::of_size({static_cast<float>(size.width), static_cast<float>(size.height)})});
    hideables_.clear();
}

void BatchWriter::material(Material kind, std::size_t x, std::int32_t y, std::uint32_t sr) {
    batch_->primitives.push_back({static_cast<std::int32_t>(x), y, sr, static_cast<SpriteId>(kind)});
}

void BatchWriter::corners(const Polygon& polygon, const Affine& to_texels) {
    for (const Vec2 corner : polygon) batch_->append(ShapeCorner{corner, to_texels.apply(corner)});
}

void BatchWriter::set_matrix(const std::optional<ColorMatrix>& matrix) {
    if (matrix == matrix_) return;
    matrix_ = matrix;
    material(matrix ? Material::kMatrix : Material::kPlain);
    if (!matrix) return;
    for (const Primitive& row : std::bit_cast<std::array<Primitive, 4>>(*matrix)) batch_->append(row);
}

void BatchWriter::shape(SpriteId sprite, const Polygon& polygon, const Affine& to_texels, const Rect& limits,
                        const Look& look) {
    material(Material::kShape, polygon.size(), sprite, look_index(look));
    batch_->append(limits);
    corners(polygon, to_texels);
}

void BatchWriter::hide_behind(const Rect& box) {
    const Layer& layer = layers_.back();
    if (encloses(box, layer.box)) {
        batch_->primitives.resize(layer.first_primitive);
        hideables_.resize(layer.first_hideable);
        matrix_.reset();
        if (layers_.size() == 1) batch_->background.reset();
    } else if (is_large(box)) {
        const std::size_t searched = std::min(hideables_.size() - layer.first_hideable, kHideablesSearched);
        for (std::size_t index = hideables_.size() - searched; index < hideables_.size(); ++index) {
            const Hideable& below = hideables_[index];
            if (!encloses(box, below.box)) continue;
            batch_->primitives[below.begin] = {.x = static_cast<std::int32_t>(below.end - below.begin),
                                               .sprite = static_cast<SpriteId>(Material::kHidden)};
        }
    }
}

bool BatchWriter::paint_background(const Rect& box, Pixel color) {
    if (layers_.size() > 1 || !encloses(box, layers_.front().box)) return false;
    hide_behind(box);
    batch_->background = color;
    return true;
}

void BatchWriter::mark_hideable(std::size_t begin, const Rect& box) {
    if (position() > begin && is_large(box)) hideables_.push_back({box, begin, position()});
}

void BatchWriter::begin_group(const Rect& box, bool for_model) {
    material(Material::kBeginGroup, for_model ? 1 : 0);
    batch_->append(PixelRect{static_cast<int>(box.x), static_cast<int>(box.y), static_cast<int>(box.width),
                             static_cast<int>(box.height)});
    matrix_.reset();
    layers_.push_back({box, position(), hideables_.size()});
}

void BatchWriter::next_layer() {
    material(Material::kNextLayer);
    matrix_.reset();
    layers_.back().first_primitive = position();
    hideables_.resize(layers_.back().first_hideable);
}

void BatchWriter::end_group(const LayerMix& mix, const Rect& bounds, const Polygon& polygon, Pixel tint,
                            const std::optional<ColorMatrix>& matrix) {
    set_matrix(matrix);
    material(Material::kEndGroup, polygon.size(), 0, look_index({.tint = tint}));
    const Vec2 corner = layers_.back().box.corner();
    batch_->append(mix);
    batch_->append(Rect::at(bounds.corner() - corner, bounds.size()));
    corners(polygon, Affine::translation(corner * -1));
    close_layer();
}

void BatchWriter::end_model(PlacedModel model) {
    material(Material::kEndModel, batch_->models.size());
    batch_->models.push_back(std::move(model));
    close_layer();
}

void BatchWriter::close_layer() {
    matrix_.reset();
    hideables_.resize(layers_.back().first_hideable);
    layers_.pop_back();
}

}  // namespace emaki
