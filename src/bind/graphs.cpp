#include <algorithm>

#include "bind/parts.h"
#include "embed/graph_reader.h"
#include "embed/graph_writer.h"
#include "image/op.h"

namespace py = pybind11;

namespace emaki {
namespace {

/// Empty if the object does not hold things in that way.
std::optional<Part> part_if_held(const Object& owner, int number) {
    for (const Holding holding : holdings_of(Py_TYPE(owner.get()))) {
        if (static_cast<int>(holding) == number) return Part(owner, holding);
    }
    if (number == static_cast<int>(Holding::kIterator) && PyIter_Check(owner.get()) != 0)
        return Part(owner, Holding::kIterator);
    return std::nullopt;
}

/// What some objects reach at one time, apart from the game's snapshots.
struct Image {
    Image(const Object& tracking_of, const Object& held_by, const Object& roots)
        : recorder({.tracking_of =
                        [tracking_of](const Object& type) { return static_cast<int>(tracking_of({type}).as_number()); },
                    .held_by = [held_by](const Object& holder) { return held_by({holder}).items(); }}),
          image(recorder.take(roots.items())) {}

    StoreRecorder recorder;
    StoreImage image;
};

void bind_parts(py::module_& module) {
    py::class_<Image>(module, "Image")
        .def(py::init<const Object&, const Object&, const Object&>())
        .def("restore", [](Image& noted) { noted.recorder.restore(noted.image); });
    const py::class_<StoreView, std::shared_ptr<StoreView>> type(module, "View");
    module.def("holdings_of", [](const py::type& kind) {
        std::vector<int> numbers;
        for (const Holding holding : holdings_of(reinterpret_cast<PyTypeObject*>(kind.ptr())))
            numbers.push_back(static_cast<int>(holding));
        return numbers;
    });
    module.def("row_of", [](const Object& owner, int holding, const StoreView* view) {
        const std::optional<Part> part = part_if_held(owner, holding);
        return Object::tuple(part ? row_of(*part, view) : std::vector<Object>());
    });
    module.def("refill", [](const Object& owner, int holding, const Object& items) {
        if (const std::optional<Part> part = part_if_held(owner, holding)) part->write(items.items());
    });
    module.def("swap_iterators",
               [](const Object& first, const Object& second) { return swap_iterators(first.get(), second.get()); });
}

}  // namespace

void bind_graphs(py::module_& module) {
    bind_parts(module);
    py::class_<GraphWriter>(module, "GraphWriter")
        .def(py::init([](const std::shared_ptr<StoreView>& view, const Object& make_describer) {
            return std::make_unique<GraphWriter>(view, make_describer, std::string(kDataKeyStart));
        }))
        .def("ask_about", &GraphWriter::ask_about)
        .def("add_root", &GraphWriter::add_root)
        .def("write", &GraphWriter::write)
        .def("bytes", [](const GraphWriter& writer) { return py::bytes(writer.bytes()); })
        .def("texts_with_pictures", &GraphWriter::marked_texts)
        .def("losses", [](const GraphWriter& writer) {
            std::vector<std::tuple<std::size_t, Object, bool>> losses;
            for (const auto& loss : writer.losses())
                losses.emplace_back(loss.root, Object::string(loss.reason), loss.is_whole);
            return losses;
        });
    py::class_<GraphReader>(module, "GraphReader")
        .def(py::init<Object, Object, Object>())
        .def("root_count", &GraphReader::root_count)
        .def("root", &GraphReader::root);
}

}  // namespace emaki
