#include "nav/solids.hpp"

#include "nav/limits.hpp"
#include "nav/row_cutter.hpp"

namespace swathe::nav {
namespace {

constexpr int most_levels = 512;

// A face that lies exactly on a voxel's edge would also fill the voxel beyond it, and tear the floor there.
Triangle tucked_in(const Face& face) {
    constexpr float tuck = 0.01f;  // m
    const Triangle& triangle = face.triangle;
    const glm::vec3 middle = (triangle.a + triangle.b + triangle.c) / 3.0f;
    const auto inward = [&](glm::vec3 corner) {
        return move_toward(corner, middle, std::min(tuck, 0.5f * glm::distance(corner, middle)));
    };
    const Triangle smaller{inward(triangle.a), inward(triangle.b), inward(triangle.c)};
    return face.is_floor() ? smaller : smaller.moved(-tuck * face.normal);
}

Solid merged(Solid a, Solid b) {
    return {std::min(a.bottom, b.bottom), std::max(a.top, b.top), std::max(a.tread, b.tread),
            std::min(a.cover, b.cover)};
}

}  // namespace

// The part of a face that lies in one row, as seen along z.
struct Solids::Strip {
    std::array<glm::vec2, 5> outline;
    glm::vec2 low, high;
    int row_start;    // the row's first column
    int first, last;  // along the row
};

// Makes the solids of one face. A wall's top edge is a tread, or the horde could not climb one that stands on
// the centres of the walk field's cells.
struct Solids::Stamp {
    explicit Stamp(const Face& face)
        : tread_mask(face.is_floor() || face.is_wall() ? 0xffff : 0),
          cover_bits(face.is_lid         ? 0
                     : face.looks_down() ? 1
                                         : Solid::no_cover) {}

    Solid operator()(float low, float high) const {
        const auto bottom = static_cast<int>(low);
        const int top = static_cast<int>(high) + 1;
        return {static_cast<std::uint16_t>(bottom), static_cast<std::uint16_t>(top),
                static_cast<std::uint16_t>(top & tread_mask),
                static_cast<std::uint16_t>(2 * bottom | cover_bits)};
    }

    int tread_mask, cover_bits;
};

void Solids::reset(const Bounds& region, Grain grain) {
    region_ = region;
    scale_ = 1.0f / glm::vec3(grain.size(), voxel_height, grain.size());
    width_ = grain.width();
    columns_ = width_ * width_;
    counts_.assign(columns_, 0);
    if (std::ssize(solids_) < columns_) solids_.resize(columns_);
}

Triangle Solids::in_voxels(const Triangle& triangle) const {
    return {(triangle.a - region_.min) * scale_, (triangle.b - region_.min) * scale_,
            (triangle.c - region_.min) * scale_};
}

void Solids::clear(int first, int end) {
    std::fill(counts_.begin() + first, counts_.begin() + end, 0);
}

inline void Solids::put(int column, Solid solid) {
    if (counts_[column] == 0) {
        counts_[column] = 1;
        solids_[column] = solid;
    } else {
        merge_in(column, solid);
    }
}

void Solids::merge_in(int column, Solid solid) {
    const auto slot = [&](int level) -> Solid& { return solids_[level * columns_ + column]; };
    const int count = counts_[column];
    // It takes the place of those from `first` up to `end`, which it touches.
    int end = count;
    while (end > 0 && slot(end - 1).bottom > solid.top) --end;
    int first = end;
    while (first > 0 && slot(first - 1).top >= solid.bottom) solid = merged(solid, slot(--first));

    if (first == end) {
        if (count == most_levels) reject_intricate_tile(region_);
        if (const int needed = (count + 1) * columns_; std::ssize(solids_) < needed) solids_.resize(needed);
        for (int level = count; level > first; --level) slot(level) = slot(level - 1);
    } else {
        for (int level = end; level < count; ++level) slot(level - (end - first - 1)) = slot(level);
    }
    slot(first) = solid;
    counts_[column] = static_cast<std::uint16_t>(count + 1 - (end - first));
}

// Its plane is followed across each whole column, which is out by less than a column's rise at its edges.
// `slope` is the rise across a column, and the rise across the strip.
void Solids::add_gentle(const Strip& strip, glm::vec2 slope, Stamp stamp) {
    const float start = strip.outline[0].y - slope.x * (strip.outline[0].x - 0.5f);
    const float lowest = strip.low.y;
    const float highest = strip.high.y;
    for (int x = strip.first, last = strip.last; x <= last; ++x) {
        const float north = start + slope.x * static_cast<float>(x);
        const float low = north + std::min(slope.y, 0.0f) - 0.5f * std::abs(slope.x);
        const float high = north + std::max(slope.y, 0.0f) + 0.5f * std::abs(slope.x);
        put(strip.row_start + x, stamp(std::clamp(low, lowest, highest), std::clamp(high, lowest, highest)));
    }
}

void Solids::add_steep(const Strip& strip, Stamp stamp) {
    if (strip.high.x < static_cast<float>(strip.first + 1) && strip.low.x >= 0.0f) {
        put(strip.row_start + strip.first, stamp(strip.low.y, strip.high.y));
        return;
    }
    for (int x = strip.first; x <= strip.last; ++x) {
        const auto west = static_cast<float>(x);
        float low = strip.high.y;
        float high = strip.low.y;
        glm::vec2 before = strip.outline.back();
        for (const glm::vec2 corner : strip.outline) {
            const auto [a, b] = before.x < corner.x ? std::pair(before, corner) : std::pair(corner, before);
            before = corner;
            if (b.x < west || a.x > west + 1.0f) continue;
            const float rise = (b.y - a.y) / std::max(b.x - a.x, 1e-9f);
            const float in = a.y + rise * std::max(west - a.x, 0.0f);
            const float out = b.y - rise * std::max(b.x - west - 1.0f, 0.0f);
            low = std::min({low, in, out});
            high = std::max({high, in, out});
        }
        put(strip.row_start + x, stamp(std::max(low, strip.low.y), std::max(low, high)));
    }
}

void Solids::add(const Face& face) {
    const RowCutter cutter(in_voxels(tucked_in(face)));
    const auto edge = static_cast<float>(width_);
    if (cutter.south() < 0.0f || cutter.north() >= edge) return;
    const Stamp stamp(face);
    const bool gentle = face.is_floor();
    const glm::vec2 slope =
        gentle ? glm::vec2(face.normal.x, face.normal.z) / -face.normal.y * (scale_.y / scale_.x)
               : glm::vec2(0.0f);

    const auto last_row = static_cast<int>(std::min(cutter.south(), edge - 1.0f));
    for (auto row = static_cast<int>(std::max(cutter.north(), 0.0f)); row <= last_row; ++row) {
        const float from = std::max(static_cast<float>(row), cutter.north());
        const float to = std::min(static_cast<float>(row + 1), cutter.south());
        Strip strip{.outline = cutter.strip(from, to), .row_start = row * width_};
        strip.low = strip.high = strip.outline[0];
        for (const glm::vec2 corner : strip.outline) {
            strip.low = glm::min(strip.low, corner);
            strip.high = glm::max(strip.high, corner);
        }
        if (strip.high.x < 0.0f || strip.low.x >= edge) continue;
        strip.low.y = std::max(strip.low.y, 0.0f);
        strip.high.y = std::max(strip.high.y, 0.0f);
        strip.first = static_cast<int>(std::max(strip.low.x, 0.0f));
        strip.last = static_cast<int>(std::min(strip.high.x, edge - 1.0f));
        if (gentle) {
            add_gentle(strip, {slope.x, slope.y * (to - from)}, stamp);
        } else {
            add_steep(strip, stamp);
        }
    }
}

}  // namespace swathe::nav
