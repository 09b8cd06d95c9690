#include "explorer/null_painter.h"

namespace emaki::explore {

NullPainter::NullPainter(SurfaceCache& surfaces, PixelSize canvas)
    : surfaces_(surfaces), clips_{{0, 0, static_cast<float>(canvas.width), static_cast<float>(canvas.height)}} {}

void NullPainter::make(const std::string& key) {
    if (made_.contains(key)) return;
    surfaces_.resolve(key);
    surfaces_.trim();
    made_.insert(key);
}

}  // namespace emaki::explore
