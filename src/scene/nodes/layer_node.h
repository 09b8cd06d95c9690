#pragma once

#include "scene/node.h"

namespace emaki {

/// What is on one layer, or the layers of a scene, back to front. It takes all the room that it is offered.
class LayerNode final : public Node {
public:
    struct Entry {
        std::string tag;
        NodePtr node;
        double since = 0;           ///< When its tag appeared.
        bool leaving = false;       ///< It stays only while it answers its last event, and takes no input.
        std::optional<Rect> box;    ///< Its room, outside which it is cut off.
        bool is_games_own = false;  ///< With no box, it keeps to the stage's `picture_box`.

        bool operator==(const Entry&) const = default;
    };

    /// An entry as it is drawn.
    struct Piece {
        const Entry* entry = nullptr;
        Affine place;
        bool deaf = false;
    };

    /// `name` is empty unless the entries are the things on one layer.
    LayerNode(Stage& stage, std::string name, std::vector<Entry> entries);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    void set_entries(std::vector<Entry> entries);
    /// Null if the tag is not there, or is leaving.
    [[nodiscard]] const Entry* find(std::string_view tag) const;
    /// As of the last layout. A move transition puts its own here while it draws.
    std::vector<Piece>& pieces() { return pieces_; }

private:
    [[nodiscard]] std::optional<Rect> box_of(const Entry& entry) const;
    Vec2 measure(Vec2 room) override;
    void paint(DrawPass& pass, const Paint& paint) override;

    std::string name_;
    std::vector<Entry> entries_;
    std::vector<Piece> pieces_;
};

using LayerPtr = std::shared_ptr<LayerNode>;

}  // namespace emaki
