#include "game/civilians/way.hpp"

#include "core/geometry.hpp"

namespace swathe::game::townsfolk {
namespace {

// A way that keeps to a footway often runs along its very edge. Returns the metres to the right that it
// moved.
float step_onto_kerb(const Walkway& walkway, Tread& tread, glm::vec3 right) {
    constexpr float step = 0.3f;  // m
    if (walkway.toll_at(tread) == 1.0f) return 0.0f;
    for (const float side : {step, -step}) {
        Tread beside = tread;
        const float share = walkway.advance(beside, right * side);
        if (walkway.toll_at(beside) >= walkway.toll_at(tread)) continue;
        tread = beside;
        return side * share;
    }
    return 0.0f;
}

// How far to the right of a point one should pass it, to keep to a lane and clear of walls and kerbs.
float offset_at(const Walkway& walkway, Tread tread, glm::vec3 right, float lane) {
    const float elbow_room = 0.25f + 0.4f * lane;  // m, beyond what the navmesh leaves
    const float moved = step_onto_kerb(walkway, tread, right);
    const float to_right = walkway.room(tread, right, lane + elbow_room);
    const float to_left = walkway.room(tread, -right, 2.0f * elbow_room);
    const float margin = std::min(elbow_room, 0.3f * (to_left + to_right));
    return moved + std::min(std::max(lane, margin - to_left), to_right - margin);
}

}  // namespace

void Way::set(std::span<const glm::vec3> corners) {
    count_ = 0;
    next_ = 1;
    whole_ = true;
    for (std::size_t i = 0; i < corners.size() && whole_; ++i) {
        // Where only the floor bends there is nothing to steer by.
        if (i > 0 && i + 1 < corners.size()) {
            const glm::vec3 corner = horizontal(corners[i]);
            const glm::vec3 straight =
                closest_on_segment(corner, horizontal(corners_[count_ - 1]), horizontal(corners[i + 1]));
            if (length_squared(straight - corner) < square(0.005f)) continue;
        }
        whole_ = count_ < corners_.size();
        if (whole_) corners_[count_++] = corners[i];
    }
}

float Way::metres_left(glm::vec3 position) const {
    float metres = 0.0f;
    for (const glm::vec3 corner : ahead()) {
        metres += glm::length(horizontal(corner - position));
        position = corner;
    }
    return metres;
}

glm::vec3 Way::nearest_on(int leg, glm::vec3 position) const {
    return closest_on_segment(position, horizontal(corners_[leg - 1]), horizontal(corners_[leg]));
}

Way::Mark Way::mark_ahead(glm::vec3 from, float metres) const {
    Mark mark{from, glm::vec3(0.0f), next_};
    for (std::uint8_t index = next_; index < count_; ++index) {
        const glm::vec3 leg = horizontal(corners_[index]) - mark.point;
        const float length = glm::length(leg);
        if (length < 1e-3f) continue;
        mark = {mark.point + leg * std::min(metres / length, 1.0f), leg / length, index};
        metres -= length;
        if (metres <= 0.0f) break;
    }
    return mark;
}

glm::vec3 Way::aim_from(const Walkway& walkway, const Tread& tread, glm::vec3 position, float lead,
                        float lane) {
    constexpr float there = 0.12f;  // m
    position = horizontal(position);
    Tread ahead = tread;
    const auto sees = [&](glm::vec3 point) {
        ahead = tread;
        const glm::vec3 sight = point - position;
        return (1.0f - walkway.advance(ahead, sight)) * glm::length(sight) < 0.02f;
    };

    glm::vec3 foot = nearest_on(next_, position);
    for (; next_ + 1 < count_; ++next_) {
        const float to_bend = glm::distance(foot, horizontal(corners_[next_]));
        if (to_bend > lead) break;
        const glm::vec3 next_foot = nearest_on(next_ + 1, position);
        const bool nearer = length_squared(next_foot - position) <= length_squared(foot - position);
        if (to_bend > there && !(nearer && sees(next_foot))) break;
        foot = next_foot;
    }

    for (const float share : {1.0f, 0.4f}) {
        const Mark mark = mark_ahead(foot, lead * share);
        if (!sees(mark.point)) continue;
        // One who can see across a hairpin cuts it, and so would never get to its tip.
        if (glm::dot(mark.direction, corners_[next_] - corners_[next_ - 1]) < 0.0f) next_ = mark.leg;
        const Tread at_mark = ahead;
        const glm::vec3 right = right_of(mark.direction);
        const glm::vec3 beside = mark.point + right * offset_at(walkway, at_mark, right, lane * share);
        return sees(beside) ? beside : mark.point;
    }
    // The way is out of sight round a bend, or the walker has been pushed behind something.
    const glm::vec3 bend = horizontal(corners_[next_]);
    if (glm::distance(foot, position) < 2.0f * there || sees(bend))
        return move_toward(position, bend, 0.5f * lead);
    return sees(foot) ? foot : move_toward(position, horizontal(corners_[next_ - 1]), 0.5f * lead);
}

}  // namespace swathe::game::townsfolk
