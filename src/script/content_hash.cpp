#include "script/content_hash.h"

#include <array>

#include "script/characters.h"
#include "script/story_tree.h"

namespace emaki {
namespace {

/// FNV-1a.
class TextHasher {
public:
    void operator()(std::string_view text) {
        std::uint32_t hash = hash_;
        for (const unsigned char byte : text) {
            // Spaces are passed over by arithmetic, as a branch on them cannot be predicted.
            const std::uint32_t counts = byte > ' ' ? 1 : 0;
            hash = (hash ^ byte * counts) * (1 + (16777619U - 1) * counts);
        }
        hash_ = hash;
    }
    [[nodiscard]] std::uint32_t value() const { return hash_; }

private:
    std::uint32_t hash_ = 2166136261U;
};

/// SimHash: each run of three bytes votes on each bit.
class TextSketcher {
public:
    void operator()(std::string_view text) {
        constexpr std::size_t longest_piece = 400;
        for (const char byte : text.substr(0, longest_piece)) {
            if (is_space_byte(byte)) continue;
            run_ = (run_ << 8 | static_cast<unsigned char>(byte)) & 0xFFFFFF;
            std::uint64_t bits = (run_ + 1) * 0x9E3779B97F4A7C15U;
            bits = (bits ^ bits >> 31) * 0xBF58476D1CE4E5B9U;
            bits ^= bits >> 29;
            for (int bit = 0; bit < sketch_text_bits; ++bit) votes_[bit] += static_cast<int>(bits >> bit & 1) * 2 - 1;
        }
    }

    [[nodiscard]] std::uint64_t value() const {
        std::uint64_t bits = 0;
        for (int bit = 0; bit < sketch_text_bits; ++bit) bits |= static_cast<std::uint64_t>(votes_[bit] > 0) << bit;
        return bits;
    }

private:
    std::uint64_t run_ = 0;
    std::array<int, sketch_text_bits> votes_{};
};

/// A word rather than the variant's index, which changes when a kind is added.
std::string_view kind_of(const Statement& statement) {
    if (statement.is<SayStatement>()) return "say";
    if (statement.is<PythonStatement>()) return "python";
    if (statement.is<LabelStatement>()) return "label";
    if (statement.is<NvlStatement>()) return "nvl";
    return statement.source.substr(0, end_of_word(statement.source, 0));
}

template <class Reader>
void read_content(const Statement& statement, Reader& read) {
    if (const auto* say = statement.as<SayStatement>()) {
        read(say->who.text);
        read("\"");
        read(say->what);
    } else if (const auto* python = statement.as<PythonStatement>()) {
        read(python->code.text);
    } else if (const auto* label = statement.as<LabelStatement>()) {
        read(label->name);
    } else if (const auto* call = statement.as<CallStatement>()) {
        // Without `from`, which tools add.
        read(call->target.label);
        read(call->target.expression.text);
        read(call->arguments.text);
    } else if (const auto* menu = statement.as<MenuStatement>()) {
        if (menu->prompt) read(menu->prompt->what);
        for (const MenuItem& item : menu->items) read(item.text);
    } else if (const auto* nvl = statement.as<NvlStatement>();
               nvl != nullptr && nvl->verb == NvlStatement::Verb::clear) {
        read("clear");  // Its source may be a whole monologue.
    } else {
        read(statement.source);
    }
}

}  // namespace

std::uint32_t content_hash(const Statement& statement) {
    TextHasher hasher;
    hasher(kind_of(statement));
    read_content(statement, hasher);
    return hasher.value();
}

std::uint32_t branch_hash(std::string_view heading) {
    TextHasher hasher;
    hasher(":");
    hasher(heading);
    return hasher.value();
}

std::uint64_t content_sketch(const Statement& statement) {
    TextHasher kind;
    kind(kind_of(statement));
    TextSketcher sketcher;
    read_content(statement, sketcher);
    return static_cast<std::uint64_t>(kind.value()) << sketch_text_bits | sketcher.value();
}

}  // namespace emaki
