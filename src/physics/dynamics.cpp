#include "physics/dynamics.hpp"

#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>
#include <BulletDynamics/ConstraintSolver/btGeneric6DofSpring2Constraint.h>
#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>

#include "physics/bullet_math.hpp"

namespace swathe::physics {
namespace {

constexpr std::size_t most_parts = Ragdoll::most_parts;
constexpr float floor_friction = 0.7f;
constexpr float restitution = 0.3f;
constexpr float least_bounce = 2.5f;   // m/s; a softer landing is dead
constexpr float fastest_spin = 24.0f;  // rad/s
constexpr float air_drag = 0.6f;       // share of its spin that a part loses in a second
constexpr float rolling_drag = 3.0f;   // likewise, on the ground
constexpr float mending_rate = 24.0f;  // share of an overlap, or of a link's error, undone in a second
constexpr float deepest = 0.08f;       // m; a deeper overlap is undone no faster

// The one body that has the same mass and momentum as all the parts. It has no corners.
Part welded(const Ragdoll& ragdoll) {
    Part whole{.pose = {ragdoll.centre()}, .mass = ragdoll.mass()};
    glm::mat3 tensor{0.0f};
    glm::vec3 turning{0.0f};
    for (const Part& part : ragdoll.parts()) {
        const glm::vec3 arm = part.pose.position - whole.pose.position;
        whole.velocity += part.velocity * (part.mass / whole.mass);
        turning += glm::cross(arm, part.velocity) * part.mass + part.spin * part.inertia;
        tensor += glm::mat3(part.inertia + part.mass * length_squared(arm)) -
                  glm::outerProduct(arm, arm) * part.mass;
    }
    whole.inertia = (tensor[0][0] + tensor[1][1] + tensor[2][2]) / 3.0f;
    whole.spin = glm::inverse(tensor / whole.inertia) * turning / whole.inertia;
    return whole;
}

// The last defence against tunnelling: how far back a part must go, whose centre has passed through a
// surface.
glm::vec3 way_back(const Part& part, glm::vec3 from, const World& world) {
    if (length_squared(part.pose.position - from) < square(0.5f * part.inner_radius)) return glm::vec3(0.0f);
    const std::optional<RayHit> hit = world.cast(ray_between(from, part.pose.position));
    return hit ? hit->point + hit->normal * corner_radius - part.pose.position : glm::vec3(0.0f);
}

}  // namespace

struct RoomySolver final : btSequentialImpulseConstraintSolver {
    // These arrays are all that Bullet would allocate in a step.
    RoomySolver() {
        constexpr int parts = most_parts;
        constexpr int contacts = parts * Contacts::capacity;
        constexpr int link_rows = 12 * parts;
        m_tmpSolverBodyPool.reserve(2 * parts);
        m_tmpConstraintSizesPool.reserve(parts);
        m_tmpSolverContactConstraintPool.reserve(contacts);
        m_orderTmpConstraintPool.reserve(2 * contacts);
        m_tmpSolverContactFrictionConstraintPool.reserve(2 * contacts);
        m_orderFrictionConstraintPool.reserve(2 * contacts);
        m_tmpSolverNonContactConstraintPool.reserve(link_rows);
        m_orderNonContactConstraintPool.reserve(link_rows);
    }
};

glm::vec3 link_angles(glm::quat turn) {
    btVector3 angles;
    btGeneric6DofSpring2Constraint::matrixToEulerXYZ(btMatrix3x3(to_bullet(turn)), angles);
    return from_bullet(angles);
}

// One problem at a time: add bodies, links and contacts, solve, and read the bodies back.
class Dynamics::Solver {
public:
    void begin(float seconds) {
        body_count_ = link_count_ = manifold_count_ = 0;
        settings_.m_timeStep = seconds;
        settings_.m_erp = settings_.m_erp2 = std::min(mending_rate * seconds, 0.8f);
        settings_.m_splitImpulsePenetrationThreshold = 0.0f;  // so that undoing an overlap adds no speed
        settings_.m_solverMode = SOLVER_SIMD | SOLVER_USE_2_FRICTION_DIRECTIONS;
    }

    void add_body(const Part& part) {
        btRigidBody& body =
            bodies_[body_count_].emplace(part.mass, nullptr, nullptr, to_bullet(glm::vec3(part.inertia)));
        body.setFlags(0);  // no gyroscopic force
        body.setCenterOfMassTransform(to_bullet(part.pose));
        body.setLinearVelocity(to_bullet(part.velocity));
        body.setAngularVelocity(to_bullet(part.spin));
        body_list_[body_count_++] = &body;
    }

    void add_link(std::size_t child, const Link& link, float tension) {
        btGeneric6DofSpring2Constraint& joint = links_[link_count_].emplace(
            *bodies_[link.parent], *bodies_[child], to_bullet(link.in_parent), to_bullet(link.in_child));
        joint.setAngularLowerLimit(to_bullet(link.least));
        joint.setAngularUpperLimit(to_bullet(link.most));
        // A weak motor that wants to stand still is friction.
        for (int axis = 3; axis < 6; ++axis) {
            joint.enableMotor(axis, true);
            joint.setMaxMotorForce(axis, link.friction * tension);
        }
        link_list_[link_count_++] = &joint;
    }

    void add_contacts(std::size_t body, std::span<const Contact> contacts) {
        if (contacts.empty()) return;
        btPersistentManifold& manifold = manifolds_[manifold_count_];
        manifold.setBodies(body_list_[body], &level_);
        manifold.setContactProcessingThreshold(BT_LARGE_FLOAT);
        manifold.setNumContacts(static_cast<int>(contacts.size()));
        for (int index = 0; const Contact& contact : contacts) {
            btManifoldPoint& point = manifold.getContactPoint(index++);
            point = {{0, 0, 0}, {0, 0, 0}, to_bullet(contact.normal), std::max(contact.gap, -deepest)};
            point.m_positionWorldOnA = point.m_positionWorldOnB = to_bullet(contact.point);
            point.m_combinedFriction = floor_friction;
            const bool lands = contact.approach * settings_.m_timeStep > contact.gap;
            point.m_combinedRestitution = lands && contact.approach > least_bounce ? restitution : 0.0f;
        }
        manifold_list_[manifold_count_++] = &manifold;
    }

    void solve() {
        if (manifold_count_ + link_count_ == 0) return;
        settings_.m_numIterations = link_count_ > 0 ? 10 : 5;
        bullet_.solveGroup(body_list_.data(), static_cast<int>(body_count_), manifold_list_.data(),
                           static_cast<int>(manifold_count_), link_list_.data(),
                           static_cast<int>(link_count_), settings_, nullptr, nullptr);
    }

    void advance(std::size_t index, Part& part) {
        btRigidBody& body = *bodies_[index];
        part.velocity = from_bullet(body.getLinearVelocity());
        part.spin = move_toward(glm::vec3(0.0f), from_bullet(body.getAngularVelocity()), fastest_spin);
        body.setAngularVelocity(to_bullet(part.spin));
        btTransform next;
        body.predictIntegratedTransform(settings_.m_timeStep, next);
        part.pose = from_bullet(next);
    }

    void move_freely(Ragdoll& ragdoll, std::span<const Contacts> contacts, const World& world) {
        const std::span<Part> parts = ragdoll.parts();
        for (std::size_t i = 0; i < parts.size(); ++i) {
            add_body(parts[i]);
            if (i > 0) add_link(i, parts[i].link, ragdoll.tension);
            add_contacts(i, std::span(contacts[i].items).first(contacts[i].count));
        }
        solve();
        for (std::size_t i = 0; i < parts.size(); ++i) {
            const glm::vec3 from = parts[i].pose.position;
            advance(i, parts[i]);
            parts[i].pose.position += way_back(parts[i], from, world);
        }
    }

    void move_as_one(Ragdoll& ragdoll, std::span<const Contacts> contacts, const World& world) {
        constexpr std::size_t contacts_for_each_part = 2;
        Part whole = welded(ragdoll);
        const Transform into_whole = whole.pose.inverse();
        add_body(whole);
        for (const Contacts& some : contacts)
            add_contacts(0, std::span(some.items).first(std::min(some.count, contacts_for_each_part)));
        solve();
        advance(0, whole);
        glm::vec3 back{0.0f};
        for (Part& part : ragdoll.parts()) {
            const glm::vec3 from = part.pose.position;
            part.pose = whole.pose * into_whole * part.pose;
            part.pose.position += back;
            const glm::vec3 further = way_back(part, from, world);
            part.pose.position -= back;
            back += further;
            part.velocity = whole.velocity_at(part.pose.position);
            part.spin = whole.spin;
        }
        ragdoll.shift(back);
    }

private:
    RoomySolver bullet_;
    btContactSolverInfo settings_;
    btCollisionObject level_;
    std::array<std::optional<btRigidBody>, most_parts> bodies_;
    std::array<std::optional<btGeneric6DofSpring2Constraint>, most_parts> links_;
    std::array<btPersistentManifold, most_parts> manifolds_;
    std::array<btCollisionObject*, most_parts> body_list_{};
    std::array<btTypedConstraint*, most_parts> link_list_{};
    std::array<btPersistentManifold*, most_parts> manifold_list_{};
    std::size_t body_count_ = 0, link_count_ = 0, manifold_count_ = 0;
};

Dynamics::Dynamics(float gravity) : solver_(std::make_unique<Solver>()), gravity_(gravity) {}
Dynamics::~Dynamics() = default;

Touch Dynamics::step(Ragdoll& ragdoll, Links links, const World& world, float seconds) {
    const std::span<Part> parts = ragdoll.parts();
    std::array<Contacts, most_parts> contacts;
    float rise = 0.0f;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        parts[i].velocity.y -= gravity_ * seconds;
        contacts[i] = find_contacts(parts[i], world, seconds);
        rise = std::max(rise, contacts[i].rise);
    }
    // A rising floor carries a ragdoll without giving it speed, or it would be thrown when the floor stops.
    if (rise > 0.0f) {
        ragdoll.shift(up * rise);
        for (std::size_t i = 0; i < parts.size(); ++i) contacts[i] = find_contacts(parts[i], world, seconds);
    }

    Touch touch;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        float drag = air_drag;
        for (const Contact& contact : std::span(contacts[i].items).first(contacts[i].count)) {
            if (contact.gap - contact.approach * seconds > corner_radius) continue;
            drag = rolling_drag;
            touch.supported = touch.supported || contact.normal.y > 0.1f;
            if (!touch.hardest || contact.approach > touch.hardest->approach) touch.hardest = contact;
        }
        parts[i].spin /= 1.0f + drag * seconds;
    }

    solver_->begin(seconds);
    if (links == Links::locked && parts.size() > 1) {
        solver_->move_as_one(ragdoll, std::span(contacts).first(parts.size()), world);
    } else {
        solver_->move_freely(ragdoll, contacts, world);
    }
    return touch;
}

}  // namespace swathe::physics
