#include "story/shown_text.h"

#include "scene/description.h"

namespace emaki {

bool ends_in_text(const ImageTable& images, const ImageName& name) {
    if (name.size() < 2) return false;
    if (name.back().find_first_of("\"'(") != std::string::npos) return true;
    if (name.size() > 2) return false;
    const Value* model = images.find(name.front());
    const Description* own = model != nullptr ? model->description() : nullptr;
    const bool takes_text = own == nullptr ? name.front() == "text" || name.front() == "vtext"
                                           : own->kind == NodeKind::kText && own->settings[Prop::text].is_none() &&
                                                 own->settings[Prop::source].is_none();
    return takes_text && !images.choose(name, {});
}

}  // namespace emaki
