#include "city/ground/lines.hpp"

namespace swathe::city::ground {
namespace {

glm::vec2 mitre_between(glm::vec2 in, glm::vec2 out) {
    return geo::to_the_right(in + out) / std::max(1.0f + glm::dot(in, out), 0.5f);
}

// The points strictly between `from` and where it is after turning left by `angle`.
void add_arc(glm::vec2 centre, glm::vec2 from, float angle, geo::Line& ring) {
    const int steps = static_cast<int>(std::ceil(angle / radians(31.0f)));
    for (int step = 1; step < steps; ++step) {
        const float turned = angle * static_cast<float>(step) / static_cast<float>(steps);
        ring.push_back(centre + from * std::cos(turned) - geo::to_the_right(from) * std::sin(turned));
    }
}

void add_right_side(std::span<const glm::vec2> line, float half, bool round_end, geo::Line& ring) {
    glm::vec2 in = heading(line[0], line[1]);
    ring.push_back(line[0] + geo::to_the_right(in) * half);
    for (std::size_t i = 1; i + 1 < line.size(); ++i) {
        const glm::vec2 out = heading(line[i], line[i + 1]);
        const float turn = std::atan2(-glm::dot(geo::to_the_right(in), out), glm::dot(in, out));
        const float room = std::min(glm::distance(line[i - 1], line[i]), glm::distance(line[i], line[i + 1]));
        if (turn < radians(35.0f) && turn > -radians(110.0f) && half * std::tan(-0.5f * turn) < 0.5f * room) {
            ring.push_back(line[i] + mitre_between(in, out) * half);
        } else {
            ring.push_back(line[i] + geo::to_the_right(in) * half);
            if (turn < 0.0f) ring.push_back(line[i]);
            add_arc(line[i], geo::to_the_right(in) * half, turn, ring);
            ring.push_back(line[i] + geo::to_the_right(out) * half);
        }
        in = out;
    }
    ring.push_back(line.back() + geo::to_the_right(in) * half);
    if (round_end) add_arc(line.back(), geo::to_the_right(in) * half, pi, ring);
}

// Douglas and Peucker's way. It adds all but the first point.
void add_corners(std::span<const glm::vec2> line, float tolerance, geo::Line& kept) {
    std::size_t furthest = 0;
    float most = tolerance;
    for (std::size_t i = 1; i + 1 < line.size(); ++i) {
        const float off = distance_to_edge(line[i], line.front(), line.back());
        if (off <= most) continue;
        most = off;
        furthest = i;
    }
    if (furthest == 0) {
        kept.push_back(line.back());
        return;
    }
    add_corners(line.first(furthest + 1), tolerance, kept);
    add_corners(line.subspan(furthest), tolerance, kept);
}

}  // namespace

geo::BoxIndex index_of(std::span<const glm::vec2> points) {
    std::vector<geo::Box> boxes;
    boxes.reserve(points.size());
    for (const glm::vec2 point : points) boxes.push_back(box_round(point));
    return geo::BoxIndex(boxes);
}

std::optional<float> crossing_of(glm::vec2 a, glm::vec2 b, glm::vec2 c, glm::vec2 d) {
    const float before = rightward(c, d, a);
    const float after = rightward(c, d, b);
    if ((before > 0.0f) == (after > 0.0f) || rightward(a, b, c) * rightward(a, b, d) > 0.0f)
        return std::nullopt;
    return before / (before - after);
}

std::optional<glm::vec2> stay_in(const geo::Box& box, glm::vec2 from, glm::vec2 to) {
    if (!box.overlaps(box_between(from, to))) return std::nullopt;
    glm::vec2 stay{0.0f, 1.0f};
    for (int axis = 0; axis < 2; ++axis) {
        const float step = to[axis] - from[axis];
        if (step == 0.0f) continue;
        const float low = (box.min[axis] - from[axis]) / step;
        const float high = (box.max[axis] - from[axis]) / step;
        stay = {std::max(stay.x, std::min(low, high)), std::min(stay.y, std::max(low, high))};
    }
    return stay.x < stay.y ? std::optional(stay) : std::nullopt;
}

std::vector<geo::Line> pieces_in(const geo::Box& box, std::span<const glm::vec2> line) {
    std::vector<geo::Line> pieces;
    bool inside = false;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const std::optional<glm::vec2> stay = stay_in(box, line[i - 1], line[i]);
        if (stay && !inside) pieces.push_back({glm::mix(line[i - 1], line[i], stay->x)});
        if (stay) pieces.back().push_back(glm::mix(line[i - 1], line[i], stay->y));
        inside = stay && stay->y == 1.0f;
    }
    return pieces;
}

void keep_left_of(glm::vec2 from, glm::vec2 to, geo::Line& ring) {
    thread_local geo::Line kept;
    kept.clear();
    for (std::size_t i = 0, before = ring.size() - 1; i < ring.size(); before = i++) {
        const auto was = static_cast<double>(rightward(from, to, ring[before]));
        const auto is = static_cast<double>(rightward(from, to, ring[i]));
        if (was * is < 0.0) {
            // Put exactly on the side, or a hair of whatever lies beneath would show between two tiles.
            const glm::vec2 crossing(
                glm::mix(glm::dvec2(ring[before]), glm::dvec2(ring[i]), was / (was - is)));
            kept.push_back(glm::mix(crossing, from, glm::equal(from, to)));
        }
        if (is <= 0.0) kept.push_back(ring[i]);
    }
    ring.assign(kept.begin(), kept.end());
}

geo::Line ring_in(const geo::Box& box, geo::Line ring) {
    const geo::Box own = geo::box_of(ring);
    if (!box.overlaps(own)) return {};
    if (own.min.x < box.min.x) keep_left_of(box.min, {box.min.x, box.max.y}, ring);
    if (own.max.y > box.max.y) keep_left_of({box.min.x, box.max.y}, box.max, ring);
    if (own.max.x > box.max.x) keep_left_of(box.max, {box.max.x, box.min.y}, ring);
    if (own.min.y < box.min.y) keep_left_of({box.max.x, box.min.y}, box.min, ring);
    for (glm::vec2& point : ring) point = glm::clamp(point, box.min, box.max);
    return ring;
}

geo::Line mitres_of(std::span<const glm::vec2> line) {
    geo::Line mitres(line.size());
    const std::size_t last = line.size() - 1;
    const bool closed = line.front() == line.back();
    for (std::size_t i = 0; i <= last; ++i) {
        const std::size_t in = i > 0 ? i - 1 : (closed ? last - 1 : 0);
        const std::size_t out = i < last ? i : (closed ? 0 : last - 1);
        mitres[i] = mitre_between(heading(line[in], line[in + 1]), heading(line[out], line[out + 1]));
    }
    return mitres;
}

geo::Line stroke(std::span<const glm::vec2> line, float width, bool round_start, bool round_end) {
    geo::Line ring;
    add_right_side(line, 0.5f * width, round_end, ring);
    add_right_side(geo::Line(line.rbegin(), line.rend()), 0.5f * width, round_start, ring);
    return ring;
}

geo::Line simplified(std::span<const glm::vec2> line, float tolerance) {
    geo::Line kept{line.front()};
    add_corners(line, tolerance, kept);
    return kept;
}

std::vector<Station> stations_along(std::span<const glm::vec2> line, float spacing) {
    const float whole = geo::length_of(line);
    const float count = std::round(whole / spacing);
    std::vector<Station> stations;
    if (count < 1.0f) return stations;
    float ahead = 0.5f * whole / count;
    for (std::size_t edge = 0; edge + 1 < line.size(); ++edge) {
        const float length = glm::distance(line[edge], line[edge + 1]);
        const glm::vec2 along = heading(line[edge], line[edge + 1]);
        for (; ahead < length; ahead += whole / count)
            stations.push_back({line[edge] + along * ahead, along, edge});
        ahead -= length;
    }
    return stations;
}

}  // namespace swathe::city::ground
