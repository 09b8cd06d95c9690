#include "base/nearest_name.h"

#include <algorithm>
#include <numeric>

namespace emaki {

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> last(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(last);
        last.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

std::string suggestion(std::string_view unknown, const std::vector<std::string>& known) {
    constexpr std::size_t kLongestName = 200;
    if (unknown.size() > kLongestName) return {};
    const std::string* best = nullptr;
    std::size_t best_distance = unknown.size() / 3 + 2;
    for (const std::string& name : known) {
        const std::size_t distance = edit_distance(unknown, name);
        if (distance < best_distance || (best != nullptr && distance == best_distance && name < *best)) {
            best = &name;
            best_distance = distance;
        }
    }
    return best != nullptr ? " Did you mean '" + *best + "'?" : std::string();
}

}  // namespace emaki
