#include "nav/solids.hpp"

#include <cstring>

#include "nav/limits.hpp"
#include "nav/row_cutter.hpp"

namespace swathe::nav {
namespace {

constexpr int most_levels = 255;
constexpr std::int16_t above_all = std::numeric_limits<std::int16_t>::max();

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

// A wall's top edge is a tread, or the horde could not climb one that stands on the centres of its cells.
Solids::Stamp::Stamp(const Face& face)
    : tread_mask(face.is_floor() || face.is_wall() ? 0xffff : 0), cover_bits(Solid::no_cover) {
    if (face.is_lid || face.looks_down()) cover_bits = face.is_lid ? 0 : 1;
}

Solid Solids::Stamp::operator()(float low, float high) const {
    const auto bottom = static_cast<int>(low);
    const int top = static_cast<int>(high) + 1;
    return {static_cast<std::uint16_t>(bottom), static_cast<std::uint16_t>(top),
            static_cast<std::uint16_t>(top & tread_mask),
            static_cast<std::uint16_t>(2 * bottom | cover_bits)};
}

int end_of_ones(std::span<const std::uint8_t> flags, int first, int end) {
    const auto* found = static_cast<const std::uint8_t*>(std::memchr(flags.data() + first, 0, end - first));
    return found != nullptr ? static_cast<int>(found - flags.data()) : end;
}

void Solids::fill(std::span<const Face> faces, const Bounds& region, Grain grain) {
    region_ = region;
    scale_ = 1.0f / glm::vec3(grain.size(), voxel_height, grain.size());
    width_ = grain.width();
    columns_ = width_ * width_;
    strokes_.clear();
    highest_.assign(columns_, 0);
    lowest_.assign(columns_, above_all);
    lids_.assign(columns_, 0);
    counts_.assign(columns_, 0);
    if (std::ssize(solids_) < columns_) solids_.resize(columns_);

    // A passage's ceiling must reach every column that the roof over it does, or the roof would seal its
    // mouth.
    const bool whole_ceilings = grain.per_cell > 1 && std::ranges::any_of(faces, &Face::is_lid);
    for (const Face& face : faces)
        add(face, whole_ceilings && face.is_floor() && face.looks_down() ? face.triangle : tucked_in(face));
    find_bare_columns();
    for (const Stroke& stroke : strokes_) {
        const int end = stroke.first + stroke.length;
        for (int column = stroke.first; column < end; ++column) {
            if (bare_[column] != 0) column = end_of_ones(bare_, column, end);
            if (column == end) break;
            const int step = column - stroke.first;
            put(column, stroke.stamp(stroke.height(stroke.low, step), stroke.height(stroke.high, step)));
        }
    }
}

void Solids::find_bare_columns() {
    bare_.resize(columns_);
    const std::span<std::uint8_t> bare = bare_;
    const std::span<const std::uint8_t> counts = counts_;
    const std::span<const std::int16_t> highest = highest_;
    const std::span<const std::int16_t> lowest = lowest_;
    const std::span<const std::int16_t> lids = lids_;
    for (std::size_t i = 0; i < bare.size(); ++i) {
        const bool cramped = static_cast<std::int16_t>(highest[i] - lowest[i]) <= headroom;
        const bool sealed = lids[i] == highest[i];
        const bool only_floors = counts[i] == 0;
        bare[i] = highest[i] > 0 && only_floors && (cramped || sealed) ? 1 : 0;
    }
}

Triangle Solids::in_voxels(const Triangle& triangle) const {
    return {(triangle.a - region_.min) * scale_, (triangle.b - region_.min) * scale_,
            (triangle.c - region_.min) * scale_};
}

std::span<const std::int16_t> Solids::bare_floors(int first, int end) const {
    return std::span(highest_).subspan(first, bare_[first] == 0 ? 0 : end_of_ones(bare_, first, end) - first);
}

void Solids::clear(int first, int end) {
    std::fill(counts_.begin() + first, counts_.begin() + end, 0);
    std::fill(bare_.begin() + first, bare_.begin() + end, 0);
}

void Solids::put(int column, Solid solid) {
    const std::span<Solid> solids = std::span(solids_).subspan(column);
    const auto slot = [solids, stride = columns_](int level) -> Solid& { return solids[level * stride]; };
    const int count = counts_[column];
    // It takes the place of those from `first` up to `end`, which it touches.
    int end = count;
    while (end > 0 && slot(end - 1).bottom > solid.top) --end;
    int first = end;
    while (first > 0 && slot(first - 1).top >= solid.bottom) solid = merged(solid, slot(--first));

    if (first == end) {
        if (count == most_levels) reject_intricate_tile(region_);
        if (const int needed = (count + 1) * columns_; std::ssize(solids_) < needed) {
            solids_.resize(needed);
            put(column, solid);
            return;
        }
        for (int level = count; level > first; --level) slot(level) = slot(level - 1);
    } else {
        for (int level = end; level < count; ++level) slot(level - (end - first - 1)) = slot(level);
    }
    slot(first) = solid;
    counts_[column] = static_cast<std::uint8_t>(count + 1 - (end - first));
}

// Its plane is followed across each whole column, which is out by less than a column's rise at its edges.
// `slope` is the rise across a column, and the rise across the strip.
void Solids::add_floor(const Strip& strip, glm::vec2 slope, Stamp stamp) {
    const float north =
        strip.outline[0].y + slope.x * (static_cast<float>(strip.first) + 0.5f - strip.outline[0].x);
    const Stroke stroke{.first = strip.row_start + strip.first,
                        .length = strip.last - strip.first + 1,
                        .low = north + std::min(slope.y, 0.0f) - 0.5f * std::abs(slope.x),
                        .high = north + std::max(slope.y, 0.0f) + 0.5f * std::abs(slope.x),
                        .rise = slope.x,
                        .lowest = strip.low.y,
                        .highest = strip.high.y,
                        .stamp = stamp};
    strokes_.push_back(stroke);
    const std::span<std::int16_t> highest = std::span(highest_).subspan(stroke.first);
    const std::span<std::int16_t> lowest = std::span(lowest_).subspan(stroke.first);
    const std::span<std::int16_t> lids = std::span(lids_).subspan(stroke.first);
    const std::int16_t lid_mask = stamp.cover_bits == 0 ? above_all : 0;
    const std::int16_t looks_down = stamp.cover_bits == 1 ? above_all : 0;
    for (int step = 0; step < stroke.length; ++step) {
        const auto top = static_cast<std::int16_t>(static_cast<int>(stroke.height(stroke.high, step)) + 1);
        highest[step] = std::max(highest[step], top);
        lowest[step] = std::min(lowest[step], top);
        lids[step] = std::max(lids[step], static_cast<std::int16_t>((top & lid_mask) | looks_down));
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

void Solids::add(const Face& face, const Triangle& shape) {
    const RowCutter cutter(in_voxels(shape));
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
            add_floor(strip, {slope.x, slope.y * (to - from)}, stamp);
        } else {
            add_steep(strip, stamp);
        }
    }
}

}  // namespace swathe::nav
