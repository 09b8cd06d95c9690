// What the interpreter does for scripts that are edited while the game runs.
#include <algorithm>

#include "embed/interpreter.h"

namespace emaki {

std::shared_ptr<const void> Interpreter::lease(const SourceFile* file) {
    std::weak_ptr<const void>& known = leases_[file];
    std::shared_ptr<const void> lease = known.lock();
    if (!lease) known = lease = std::make_shared<char>();
    return lease;
}

bool Interpreter::is_leased(const SourceFile* file) const {
    const auto known = leases_.find(file);
    return known != leases_.end() && !known->second.expired();
}

/// Each edit compiles much the same code again, which must not add to the list for ever.
std::size_t Interpreter::number_of_lines(const std::vector<GeneratedCode::Line>& lines) {
    const auto same = [](const GeneratedCode::Line& a, const GeneratedCode::Line& b) {
        return a.place.line == b.place.line && a.place.file == b.place.file && a.place.column == b.place.column &&
               a.shift == b.shift;
    };
    std::size_t free = line_maps_.size();
    for (std::size_t number = edited_ ? line_maps_.size() : 0; number-- > 0;) {
        if (std::ranges::equal(line_maps_[number].lines, lines, same)) return number;
        if (line_maps_[number].lines.empty()) free = number;
    }
    if (free == line_maps_.size()) line_maps_.emplace_back();
    line_maps_[free].lines = lines;
    return free;
}

void Interpreter::move_places(const SourceFile& old, const SourceFile& edited) {
    edited_ = true;
    const std::string& was = old.text();
    const auto lines_in = [](const std::string& text) { return static_cast<int>(std::ranges::count(text, '\n')); };
    const auto untouched = std::count(was.begin(), std::ranges::mismatch(was, edited.text()).in1, '\n');
    const int growth = lines_in(edited.text()) - lines_in(was);
    const int last = std::max(lines_in(edited.text()), 1);
    std::unordered_map<int, int> moved;
    // A line that is still there has moved by at most what the file has grown or shrunk, as a rule.
    const auto find_again = [&](int line) {
        for (int shift = growth; line > untouched; shift += growth > 0 ? -1 : 1) {
            if (edited.line(line + shift) == old.line(line)) return line + shift;
            if (shift == 0) break;
        }
        return line;
    };
    for (auto& [lines, file_name] : line_maps_) {
        // No code is left that uses it. From Python 3.12 on the name never dies, and only equal maps are shared.
        if (Py_REFCNT(file_name.get()) == 1) lines = std::vector<GeneratedCode::Line>();
        for (auto& [place, shift] : lines) {
            if (place.file != &old) continue;
            const auto [entry, is_new] = moved.try_emplace(place.line);
            if (is_new) entry->second = std::clamp(find_again(place.line), 1, last);
            place = {&edited, entry->second, place.column};
        }
    }
}

void Interpreter::forget(const SourceFile& file) {
    std::erase_if(compiled_, [&](const auto& entry) { return entry.second.place.file == &file; });
    recent_ = {};
    postponing_.erase(&file);
    leases_.erase(&file);
}

}  // namespace emaki
