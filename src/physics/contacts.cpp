#include "physics/contacts.hpp"

namespace swathe::physics {
namespace {

constexpr float contact_margin = 0.04f;  // m; links can pull a part further than its own speed would take it

// A triangle, ready for asking what lies over it.
class Face {
public:
    Face(const Triangle& triangle, glm::vec3 normal)
        : corners_{triangle.a, triangle.b, triangle.c},
          inward_{glm::cross(normal, triangle.b - triangle.a), glm::cross(normal, triangle.c - triangle.b),
                  glm::cross(normal, triangle.a - triangle.c)} {}

    [[nodiscard]] bool is_under(glm::vec3 point) const {
        constexpr float overlap = 1e-5f;
        return glm::dot(point - corners_[0], inward_[0]) >= -overlap &&
               glm::dot(point - corners_[1], inward_[1]) >= -overlap &&
               glm::dot(point - corners_[2], inward_[2]) >= -overlap;
    }
    [[nodiscard]] glm::vec3 nearest_on_rim(glm::vec3 point) const {
        glm::vec3 nearest = corners_[0];
        for (std::size_t side = 0; side < 3; ++side) {
            const glm::vec3 other = closest_on_segment(point, corners_[side], corners_[(side + 1) % 3]);
            if (length_squared(other - point) < length_squared(nearest - point)) nearest = other;
        }
        return nearest;
    }

private:
    std::array<glm::vec3, 3> corners_, inward_;
};

class ContactSearch {
public:
    ContactSearch(const Part& part, float seconds)
        : part_(part),
          seconds_(seconds),
          speed_(glm::length(part.velocity)),
          turn_(glm::mat3_cast(part.pose.rotation)) {
        const glm::vec3 centre = part.pose.position;
        region_.add(centre);
        region_.add(centre + part.velocity * seconds);
        region_ = region_.grown(part.outer_radius + contact_margin);
    }

    [[nodiscard]] const Bounds& region() const { return region_; }

    void meet(const movement::Surface& surface) {
        const float travel = std::max(surface.velocity.y, 0.0f) * seconds_;
        Bounds swept = surface.triangle.bounds();
        swept.min.y -= travel;
        if (!swept.overlaps(region_)) return;
        const glm::vec3 front = surface.triangle.normal();
        if (front == glm::vec3(0.0f)) return;
        const float height = glm::dot(part_.pose.position - surface.triangle.a, front);
        // The level has moved already, so the side is judged by where the surface was.
        const glm::vec3 normal = height + travel * front.y >= 0.0f ? front : -front;
        const Plane plane{surface.triangle.a, normal};
        const float sinking = std::max(-glm::dot(part_.velocity, normal), 0.0f);
        if (plane.height_of(part_.pose.position) - sinking * seconds_ > part_.outer_radius + contact_margin)
            return;
        const Face face(surface.triangle, front);
        meet_with_corners(face, plane, normal.y > 0.5f ? travel : 0.0f);
        meet_with_core(face, plane);
    }

    [[nodiscard]] Contacts finish() {
        if (core_) offer(*core_);
        return found_;
    }

private:
    // The plane is brought into the part's frame, where most corners are ruled out with one product.
    void meet_with_corners(const Face& face, const Plane& plane, float travel) {
        const glm::vec3 centre = part_.pose.position;
        const float height = plane.height_of(centre);
        const float sinking = -glm::dot(part_.velocity, plane.normal);
        const glm::vec3 down = -plane.normal * turn_;
        const glm::vec3 rolling = glm::cross(part_.spin, plane.normal) * turn_;
        const glm::vec3 down_ahead = down + rolling * seconds_;
        const float out_of_reach =
            height - std::max(sinking, 0.0f) * seconds_ - corner_radius - contact_margin;
        for (const glm::vec3 corner : part_.corners()) {
            if (glm::dot(corner, down_ahead) < out_of_reach) continue;
            const float drop = glm::dot(corner, down);
            const glm::vec3 arm = turn_ * corner;
            // Asking about a point short of the corner ignores walls that are buried under a floor.
            if (drop <= 0.0f || !face.is_under(centre + arm * std::clamp(height / drop, 0.0f, 0.85f)))
                continue;
            const float gap = height - drop - corner_radius;
            offer({centre + arm, plane.normal, gap, sinking + glm::dot(rolling, corner)});
            found_.rise = std::max(found_.rise, std::min(-gap, travel));
        }
    }

    // The inner sphere meets the edges that would pass between the corners.
    void meet_with_core(const Face& face, const Plane& plane) {
        const glm::vec3 centre = part_.pose.position;
        const float nearest_yet = core_ ? core_->gap : contact_margin + speed_ * seconds_;
        if (plane.height_of(centre) - part_.inner_radius >= nearest_yet) return;
        const glm::vec3 away = face.is_under(centre) ? plane.normal * plane.height_of(centre)
                                                     : centre - face.nearest_on_rim(centre);
        const float gap = glm::length(away) - part_.inner_radius;
        if (gap >= nearest_yet) return;
        const glm::vec3 normal = normalize_or(away, plane.normal);
        core_ = Contact{centre - normal * part_.inner_radius, normal, gap, -glm::dot(part_.velocity, normal)};
    }

    void offer(const Contact& contact) {
        const auto ahead = [this](const Contact& one) { return one.gap - one.approach * seconds_; };
        if (std::min(contact.gap, ahead(contact)) > contact_margin) return;
        std::size_t place = found_.count;
        for (; place > 0 && ahead(found_.items[place - 1]) > ahead(contact); --place) {
            if (place < Contacts::capacity) found_.items[place] = found_.items[place - 1];
        }
        if (place < Contacts::capacity) found_.items[place] = contact;
        found_.count = std::min(found_.count + 1, Contacts::capacity);
    }

    const Part& part_;
    float seconds_, speed_;
    glm::mat3 turn_;
    Bounds region_;

    std::optional<Contact> core_;
    Contacts found_;
};

}  // namespace

Contacts find_contacts(const Part& part, const World& world, float seconds) {
    ContactSearch search(part, seconds);
    world.for_each_surface(search.region(), [&](const movement::Surface& surface) { search.meet(surface); });
    return search.finish();
}

}  // namespace swathe::physics
