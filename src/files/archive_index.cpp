#include "files/archive_index.h"

#include <fmt/core.h>

#include <charconv>
#include <unordered_map>

#include "base/errors.h"
#include "base/unicode.h"

namespace emaki {
namespace {

constexpr std::size_t kMostSteps = 6'000'000;  // A file takes about a dozen.

void require(bool sound) {
    if (!sound) throw GameError("its index is damaged");
}

/// Values refer to each other by number, so neither depth nor circles in the data can do harm.
class PickleReader {
public:
    enum class Kind : std::uint8_t { kNumber, kText, kBytes, kSequence, kDict, kFunction };

    struct Value {
        Kind kind;
        std::uint64_t number = 0;
        std::string_view text;
        std::vector<int> items;  ///< For a dict, keys and values in turn.
    };

    explicit PickleReader(std::string_view pickle) : rest_(pickle) {}

    /// Returns the number of the value that the pickle holds.
    int read() {
        for (std::size_t steps = 0; steps < kMostSteps; ++steps) {
            const auto code = static_cast<unsigned char>(take(1)[0]);
            if (code == '.') return pop(1)[0];
            if (!read_plain(code) && !read_container(code) && !read_other(code))
                throw GameError("its index holds something other than names and numbers");
        }
        throw GameError("its index is over the limit of about 500000 files");
    }

    [[nodiscard]] const Value& at(int number, Kind kind) const {
        require(values_[number].kind == kind);
        return values_[number];
    }

    /// UTF-8 for text that stands for itself, and Latin-1 for text that stands for bytes.
    [[nodiscard]] std::string string_at(int number, bool as_bytes) const {
        const Value& value = values_[number];
        if (value.kind == Kind::kBytes || !as_bytes) return std::string(value.text);
        const std::u16string letters = to_utf16(at(number, Kind::kText).text);
        return {letters.begin(), letters.end()};
    }

private:
    std::string_view take(std::uint64_t bytes) {
        require(bytes <= rest_.size());
        const std::string_view taken = rest_.substr(0, bytes);
        rest_.remove_prefix(bytes);
        return taken;
    }

    std::uint64_t take_number(std::uint64_t bytes) {
        require(bytes <= sizeof(std::uint64_t));
        std::uint64_t number = 0;
        int shift = -8;
        for (const unsigned char byte : take(bytes)) number |= std::uint64_t{byte} << (shift += 8);
        return number;
    }

    /// Python 2 writes an `int` of over 31 bits as a line of digits.
    std::uint64_t take_digits() {
        const std::string_view line = take(rest_.find('\n'));
        take(1);
        std::uint64_t number = 0;
        require(std::from_chars(line.data(), line.data() + line.size(), number).ec == std::errc());
        return number;
    }

    bool push(Value value) {
        stack_.push_back(static_cast<int>(values_.size()));
        values_.push_back(std::move(value));
        return true;
    }

    std::vector<int> pop(std::size_t count) {
        require(count <= stack_.size());
        std::vector<int> popped(stack_.end() - static_cast<std::ptrdiff_t>(count), stack_.end());
        stack_.resize(stack_.size() - count);
        return popped;
    }

    std::vector<int> pop_to_mark() {
        require(!marks_.empty());
        const std::size_t mark = marks_.back();
        marks_.pop_back();
        return pop(stack_.size() - mark);
    }

    int top() {
        require(!stack_.empty());
        return stack_.back();
    }

    bool extend(const std::vector<int>& more) {
        std::vector<int>& items = values_[top()].items;
        items.insert(items.end(), more.begin(), more.end());
        return true;
    }

    bool remember(std::uint64_t key) {
        memo_[key] = top();
        return true;
    }

    bool recall(std::uint64_t key) {
        require(memo_.contains(key));
        stack_.push_back(memo_[key]);
        return true;
    }

    // Each of the three returns whether the code is one of its own.
    bool read_plain(unsigned char code) {
        switch (code) {
            case 'K':
                return push({Kind::kNumber, take_number(1)});
            case 'M':
                return push({Kind::kNumber, take_number(2)});
            case 'J':
                return push({Kind::kNumber, take_number(4)});
            case 'I':
                return push({Kind::kNumber, take_digits()});
            case 0x8A:
                return push({Kind::kNumber, take_number(take_number(1))});
            case 0x8C:
                return push({Kind::kText, 0, take(take_number(1))});
            case 'X':
                return push({Kind::kText, 0, take(take_number(4))});
            case 'U':
            case 'C':
                return push({Kind::kBytes, 0, take(take_number(1))});
            case 'T':
            case 'B':
                return push({Kind::kBytes, 0, take(take_number(4))});
            default:
                return false;
        }
    }

    bool read_container(unsigned char code) {
        switch (code) {
            case '}':
                return push({Kind::kDict});
            case ']':
            case ')':
                return push({Kind::kSequence});
            case 0x85:
            case 0x86:
            case 0x87:
                return push({Kind::kSequence, 0, {}, pop(code - 0x84)});
            case 't':
                return push({Kind::kSequence, 0, {}, pop_to_mark()});
            case 'a':
                return extend(pop(1));
            case 's':
                return extend(pop(2));
            case 'e':
            case 'u':
                return extend(pop_to_mark());
            case '(':
                marks_.push_back(stack_.size());
                return true;
            default:
                return false;
        }
    }

    bool read_other(unsigned char code) {
        switch (code) {
            case 0x80:
                take(1);
                return true;
            case 0x95:
                take(8);
                return true;
            case 'q':
                return remember(take_number(1));
            case 'r':
                return remember(take_number(4));
            case 0x94:
                return remember(memo_.size());
            case 'h':
                return recall(take_number(1));
            case 'j':
                return recall(take_number(4));
            case 'c':
                return read_function();
            case 'R':
                return read_call();
            default:
                return false;
        }
    }

    /// Protocol 2 has no code for bytes, and spells them as a call of one of two functions.
    bool read_function() {
        for (const std::string_view name : {"__builtin__\nbytes\n", "_codecs\nencode\n"}) {
            if (rest_.starts_with(name)) return push({Kind::kFunction, 0, take(name.size())});
        }
        return false;
    }

    bool read_call() {
        const std::vector<int> call = pop(2);
        require(values_[call[0]].kind == Kind::kFunction);
        const std::vector<int>& arguments = values_[call[1]].items;
        return push({Kind::kText, 0, arguments.empty() ? std::string_view() : values_[arguments[0]].text});
    }

    std::string_view rest_;
    std::vector<Value> values_;
    std::vector<int> stack_;
    std::vector<std::size_t> marks_;
    std::unordered_map<std::uint64_t, int> memo_;
};

}  // namespace

void refuse_large_archive_index() {
    throw GameError(fmt::format("its index is over {} MB", kLargestArchiveIndex >> 20));
}

std::vector<ArchiveEntry> read_archive_index(std::string_view pickle) {
    using enum PickleReader::Kind;
    PickleReader reader(pickle);
    const std::vector<int>& pairs = reader.at(reader.read(), kDict).items;
    std::vector<ArchiveEntry> entries;
    std::size_t text_bytes = 0;
    for (std::size_t at = 0; at + 1 < pairs.size(); at += 2) {
        const std::vector<int>& parts = reader.at(pairs[at + 1], kSequence).items;
        if (parts.size() != 1) throw GameError("it holds a file in several parts, which is not supported");
        const std::vector<int>& fields = reader.at(parts[0], kSequence).items;
        require(fields.size() == 2 || fields.size() == 3);
        entries.push_back({reader.string_at(pairs[at], false), reader.at(fields[0], kNumber).number,
                           reader.at(fields[1], kNumber).number,
                           fields.size() == 3 ? reader.string_at(fields[2], true) : ""});
        // One long string may be referred to many times.
        text_bytes += entries.back().name.size() + entries.back().start.size();
        if (text_bytes > kLargestArchiveIndex) refuse_large_archive_index();
    }
    return entries;
}

}  // namespace emaki
