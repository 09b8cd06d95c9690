#include "explorer/blind_painter.h"

namespace emaki::explore {

BlindPainter::BlindPainter(SurfaceCache& surfaces, PixelSize canvas)
    : surfaces_(surfaces), clips_{{0, 0, static_cast<float>(canvas.width), static_cast<float>(canvas.height)}} {}

void BlindPainter::make(const std::string& key) {
    if (made_.contains(key)) return;
    surfaces_.resolve(key);
    surfaces_.trim();
    made_.insert(key);
}

}  // namespace emaki::explore
