#include "render/gl_textures.h"

#include <fmt/core.h>

#include <stdexcept>

namespace emaki {
namespace {

constexpr int kTargetSideStep = 16;
constexpr int kMaxIdleFrames = 60;

void upload(const AtlasEntry& entry) {
    const Surface& pixels = entry.pixels;
    if (pixels.empty()) return;
    glPixelStorei(GL_UNPACK_ROW_LENGTH, pixels.stride);
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, entry.place.x, entry.place.y, entry.place.page, pixels.width, pixels.height,
                    1, GL_RGBA, GL_UNSIGNED_BYTE, pixels.pixels);
}

std::int64_t area(PixelSize size) { return std::int64_t{size.width} * size.height; }

}  // namespace

void check_gl(const char* doing) {
    const GLenum error = glGetError();
    if (error == GL_OUT_OF_MEMORY) throw std::runtime_error(fmt::format("OpenGL ran out of memory while {}.", doing));
    if (error != GL_NO_ERROR)
        throw std::runtime_error(fmt::format("OpenGL failed while {}: error {:#x}.", doing, error));
}

void set_gl_filter(GLenum target, GLint filter) {
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
}

void GlAtlas::apply(const AtlasUpdate& update) {
    glActiveTexture(GL_TEXTURE0);
    wanted_pages_ = update.pages;
    const bool resized = update.pages != pages_;
    for (const auto& [sprite, entry] : update.entries) {
        if (!resized) upload(entry);
        if (sprite >= std::ssize(entries_)) entries_.resize(sprite + 1);
        entries_[sprite] = entry;
    }
    if (!resized) return;
    allocate(kAtlasPageSide, update.pages);
    pages_ = update.pages;
    for (const AtlasEntry& entry : entries_) upload(entry);
}

AtlasUpdate GlAtlas::contents() const {
    AtlasUpdate all{wanted_pages_, {}};
    for (SpriteId sprite = 0; sprite < std::ssize(entries_); ++sprite)
        all.entries.emplace_back(sprite, entries_[sprite]);
    return all;
}

void GlAtlas::allocate(int side, int pages) {
    pages_ = 0;
    glActiveTexture(GL_TEXTURE0);
    glDeleteTextures(1, &texture_);
    glGenTextures(1, &texture_);
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture_);
    set_gl_filter(GL_TEXTURE_2D_ARRAY, filter_);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, 0);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, side, side, pages, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    check_gl("making room for the pictures of a frame");
}

void GlAtlas::set_filter(GLint filter) {
    if (filter == filter_) return;
    filter_ = filter;
    glActiveTexture(GL_TEXTURE0);
    set_gl_filter(GL_TEXTURE_2D_ARRAY, filter);
}

GlTarget::GlTarget(PixelSize size) : size_(size) {
    glActiveTexture(GL_TEXTURE0);  // Its 2D binding is free.
    glGenTextures(1, &texture_);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glGenFramebuffers(1, &framebuffer_);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
}

GlTarget::~GlTarget() {
    glDeleteFramebuffers(1, &framebuffer_);
    glDeleteTextures(1, &texture_);
}

GlTarget& GlTargetPool::take(PixelSize size, bool exact) {
    const auto rounded = [](int side) { return (side + kTargetSideStep - 1) / kTargetSideStep * kTargetSideStep; };
    const PixelSize wanted = exact ? size : PixelSize{rounded(size.width), rounded(size.height)};
    GlTarget* best = nullptr;
    for (GlTarget& target : targets_) {
        const PixelSize has = target.size_;
        const bool fits =
            exact ? has == size : has.width >= size.width && has.height >= size.height && area(has) <= 4 * area(wanted);
        if (!target.taken_ && fits && (best == nullptr || area(has) < area(best->size_))) best = &target;
    }
    if (best == nullptr) {
        // A group that grows leaves targets behind, which must not pile up.
        targets_.remove_if([](const GlTarget& target) { return target.idle_frames_ > 1; });
        best = &targets_.emplace_back(wanted);
    }
    best->taken_ = true;
    best->idle_frames_ = 0;
    return *best;
}

void GlTargetPool::end_frame() {
    for (GlTarget& target : targets_) {
        target.taken_ = false;
        ++target.idle_frames_;
    }
    targets_.remove_if([](const GlTarget& target) { return target.idle_frames_ > kMaxIdleFrames; });
}

}  // namespace emaki
