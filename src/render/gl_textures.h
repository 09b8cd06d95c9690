#pragma once

#include <list>
#include <vector>

#include "render/atlas.h"
#include "render/gl.h"

namespace emaki {

/// Throws std::runtime_error if OpenGL has an error to report.
void check_gl(const char* doing);

/// Sets how the texture bound to the active unit is sampled.
void set_gl_filter(GLenum target, GLint filter);

/// The array texture, on unit 0, which follows an Atlas.
class GlAtlas {
public:
    void apply(const AtlasUpdate& update);
    /// Whether `apply` would make a new texture in place of one that it has.
    [[nodiscard]] bool is_remade_by(const AtlasUpdate& update) const { return pages_ != 0 && pages_ != update.pages; }
    /// Leaves one texel until the next `apply`.
    void drop_pages() { allocate(1, 1); }
    /// The update that gives a new GlAtlas all that this one was given.
    [[nodiscard]] AtlasUpdate contents() const;
    void set_filter(GLint filter);
    [[nodiscard]] const AtlasEntry& entry(SpriteId sprite) const { return entries_[sprite]; }

private:
    void allocate(int side, int pages);

    GLuint texture_ = 0;
    int pages_ = 0;
    int wanted_pages_ = 0;  // Differs if making the texture has failed.
    GLint filter_ = GL_NEAREST;
    std::vector<AtlasEntry> entries_;
};

/// A texture to draw into.
class GlTarget {
public:
    explicit GlTarget(PixelSize size);
    GlTarget(const GlTarget&) = delete;
    GlTarget& operator=(const GlTarget&) = delete;
    ~GlTarget();

    [[nodiscard]] PixelSize size() const { return size_; }
    [[nodiscard]] GLuint texture() const { return texture_; }
    [[nodiscard]] GLuint framebuffer() const { return framebuffer_; }

private:
    friend class GlTargetPool;

    PixelSize size_;
    GLuint texture_ = 0;
    GLuint framebuffer_ = 0;
    bool taken_ = false;
    int idle_frames_ = 0;
};

/// Keeps targets from one frame to the next, as making one costs more than drawing on it.
class GlTargetPool {
public:
    /// Of `size`, or unless `exact` a larger one.
    GlTarget& take(PixelSize size, bool exact);
    static void give_back(GlTarget& target) { target.taken_ = false; }
    /// Takes all back, and frees those that have lain idle.
    void end_frame();

private:
    std::list<GlTarget> targets_;
};

}  // namespace emaki
