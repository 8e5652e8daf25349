#include "mesh/fit/anatomy.hpp"

#include "mesh/fit/names.hpp"

namespace swathe::mesh::fit {
namespace {

// The surface that a joint carries, alone or with all below it.
struct Branch {
    float area = 0.0f;
    glm::vec3 moment{0.0f};  // area times place, from the root
    float width = 0.0f;      // area times distance from the middle plane
    Bounds bounds;
    bool says_arm = false, says_leg = false;

    void add(const Branch& other) {
        area += other.area;
        moment += other.moment;
        width += other.width;
        bounds = {glm::min(bounds.min, other.bounds.min), glm::max(bounds.max, other.bounds.max)};
        says_arm = says_arm || other.says_arm;
        says_leg = says_leg || other.says_leg;
    }
};

class Anatomist {
public:
    explicit Anatomist(const Figure& figure) : figure_(figure), own_(figure.joints.size()) {
        const Mesh& mesh = figure.mesh;
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            Branch& branch = own_[Figure::owner_of(mesh, first)];
            const float share = area_of(mesh, first) / 3.0f;
            for (const std::uint32_t index : std::span(mesh.indices).subspan(first, 3)) {
                const glm::vec3 position = mesh.vertices[index].position;
                const glm::vec3 offset = position - figure.pivots.front();
                branch.add({share, share * offset, share * std::abs(offset.x), {position, position}});
            }
        }
        for (int joint = 0; joint < count(); ++joint) {
            own_[joint].says_arm = words(joint).says_arm();
            own_[joint].says_leg = words(joint).says_leg();
        }
        branches_ = own_;
        for (int joint = count() - 1; joint > 0; --joint) branches_[parent(joint)].add(branches_[joint]);
    }

    [[nodiscard]] Anatomy anatomy() const {
        Anatomy result{.limbs = std::vector(count(), Limb::trunk)};
        for (int joint = count() - 1; joint > 0; --joint) {
            if (words(joint).has({"head"})) result.head = joint;
        }
        const std::vector<int> offshoots = offshoots_from_the_trunk(result.head);
        for (std::size_t side = 0; side < 2; ++side) {
            const auto [arm, leg] = arm_and_leg(offshoots, side == 0 ? 1.0f : -1.0f);
            result.chains[side] = chain_from(arm);
            result.chains[2 + side] = chain_from(leg);
        }
        for (int joint = 1; joint < count(); ++joint) {
            const auto chain = std::ranges::find(result.chains, joint, &Anatomy::Chain::upper);
            result.limbs[joint] = chain == result.chains.end()
                                      ? result.limbs[parent(joint)]
                                      : Anatomy::limb_of_chain(chain - result.chains.begin());
        }
        if (result.head < 0) result.head = highest_of_the_trunk(result.limbs);
        if (const int arm = result.chains[0].upper, leg = result.chains[2].upper; arm >= 0 && leg >= 0) {
            const glm::vec3 back = figure_.pivots[arm] - figure_.pivots[leg];
            result.on_all_fours = touches_floor(arm) && back.z > std::abs(back.y);
        }
        return result;
    }

private:
    [[nodiscard]] int count() const { return static_cast<int>(own_.size()); }
    [[nodiscard]] int parent(int joint) const { return figure_.joints[joint].parent; }
    [[nodiscard]] Words words(int joint) const { return Words(figure_.joints[joint].name); }
    [[nodiscard]] float span(int from, int to) const {
        return glm::distance(figure_.pivots[from], figure_.pivots[to]);
    }
    [[nodiscard]] bool touches_floor(int joint) const {
        const Bounds& whole = branches_.front().bounds;
        return branches_[joint].bounds.min.y < glm::mix(whole.min.y, whole.max.y, 0.1f);
    }

    // The first joints of the branches that lie to one side.
    [[nodiscard]] std::vector<int> offshoots_from_the_trunk(int head) const {
        std::vector<int> offshoots;
        std::vector<bool> taken(count());
        for (int joint = 1; joint < count(); ++joint) {
            taken[joint] = taken[parent(joint)] || joint == head;
            const Branch& branch = branches_[joint];
            const bool named = words(joint).side() != 0.0f && branch.says_arm != branch.says_leg;
            const bool aside = std::abs(branch.moment.x) > 0.8f * branch.width &&
                               std::abs(figure_.pivots[joint].x - figure_.pivots.front().x) > 0.003f &&
                               branch.area > 0.015f * branches_.front().area;
            if (taken[joint] || !(named || aside) || branch.area == 0.0f) continue;
            taken[joint] = true;
            offshoots.push_back(joint);
        }
        return offshoots;
    }

    // Of those that reach the floor, the hindmost is the leg, and the foremost may be the arm.
    [[nodiscard]] std::pair<int, int> arm_and_leg(std::vector<int> offshoots, float side) const {
        std::erase_if(offshoots, [&](int joint) { return branches_[joint].moment.x * side <= 0.0f; });
        const auto take_best = [&offshoots](const auto& merit) {
            const auto best = std::ranges::max_element(offshoots, {}, merit);
            if (best == offshoots.end() || merit(*best) <= 0.0f) return -1;
            const int joint = *best;
            offshoots.erase(best);
            return joint;
        };
        const int leg = take_best([this](int joint) {
            const Branch& branch = branches_[joint];
            if (branch.says_arm && !branch.says_leg) return 0.0f;
            const float behind = 2.0f - figure_.pivots[joint].z;
            return (branch.says_leg ? 4.0f * behind : 0.0f) + (touches_floor(joint) ? behind : 0.0f);
        });
        const int arm = take_best([this](int joint) {
            const Branch& branch = branches_[joint];
            if (branch.says_arm) return 4.0f + branch.area;
            if (touches_floor(joint)) return 2.0f + figure_.pivots[joint].z;
            const bool long_enough = glm::distance(branch.bounds.min, branch.bounds.max) > 0.15f;
            return long_enough && !branch.says_leg ? branch.area / branches_.front().area : 0.0f;
        });
        return {arm, leg};
    }

    [[nodiscard]] Anatomy::Chain chain_from(int first) const {
        if (first < 0) return {};
        std::vector<int> path{first};
        for (bool grew = true; grew;) {
            int next = -1;
            for (int joint = path.back() + 1; joint < count(); ++joint) {
                if (parent(joint) == path.back() &&
                    (next < 0 || branches_[joint].area > branches_[next].area))
                    next = joint;
            }
            grew = next >= 0;
            if (grew) path.push_back(next);
        }
        // A collar bone, or a short link to the hip, belongs to the trunk.
        const bool collar = path.size() > 1 && words(path[0]).has({"shoulder", "clavicle"}) &&
                            !words(path[1]).has({"elbow", "forearm", "fore", "lower", "lowerarm"});
        if (collar || (path.size() > 3 && span(path[0], path[1]) < 0.5f * span(path[1], path[2])))
            path.erase(path.begin());
        // Twist joints lie nearer than the elbow.
        const auto lower = std::ranges::find_if(path, [&](int joint) {
            return span(path.front(), joint) > 0.25f * span(path.front(), path.back());
        });
        return {path.front(), lower == path.end() ? -1 : *lower, path.back()};
    }

    [[nodiscard]] int highest_of_the_trunk(const std::vector<Limb>& limbs) const {
        int highest = -1;
        float record = 0.0f;
        for (int joint = 1; joint < count(); ++joint) {
            const Branch& own = own_[joint];
            if (limbs[joint] != Limb::trunk || own.area < 0.02f * branches_.front().area) continue;
            const float height = (own.moment.y + 0.5f * own.moment.z) / own.area;
            if (height <= record) continue;
            record = height;
            highest = joint;
        }
        // A chest with the head built in is no head.
        for (int joint = highest + 1; highest >= 0 && joint < count(); ++joint) {
            if (parent(joint) == highest && (limbs[joint] != Limb::trunk || branches_[joint].says_arm))
                return -1;
        }
        return highest;
    }

    const Figure& figure_;
    std::vector<Branch> own_, branches_;
};

}  // namespace

Anatomy anatomy_of(const Figure& figure) {
    return Anatomist(figure).anatomy();
}

}  // namespace swathe::mesh::fit
