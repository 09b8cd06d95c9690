#include "embed/store_version.h"

namespace emaki {

Edit edit_between(const Part& part, std::span<const Object> from, std::span<PyObject* const> to) {
    Edit edit{part};
    while (!from.empty() && !to.empty() && from.back().get() == to.back()) {
        from = from.first(from.size() - 1);
        to = to.first(to.size() - 1);
    }
    edit.splice_at = std::min(from.size(), to.size());
    for (std::size_t index = 0; index < edit.splice_at; ++index) {
        if (from[index].get() != to[index]) edit.replaced.emplace_back(index, Object::borrow(to[index]));
    }
    edit.splice_removes = from.size() - edit.splice_at;
    for (PyObject* item : to.subspan(edit.splice_at)) edit.splice_inserts.push_back(Object::borrow(item));
    return edit;
}

}  // namespace emaki
