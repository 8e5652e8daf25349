#include "slice/prepare/ties.hpp"

#include <numeric>

#include "core/disjoint_sets.hpp"
#include "slice/boxes.hpp"

namespace swathe::slice {
namespace {

std::vector<std::uint8_t> main_bones(const Body& body) {
    std::vector<std::uint8_t> bones;
    for (const Patch& patch : body.patches) {
        std::array<float, most_bones> totals{};
        for (const mesh::Vertex& vertex :
             std::span(body.mesh.vertices).subspan(patch.first_vertex, patch.vertex_count))
            totals[vertex.joints[0]] += vertex.weights[0];
        bones.push_back(static_cast<std::uint8_t>(std::ranges::max_element(totals) - totals.begin()));
    }
    return bones;
}

// For each bone, the nearest above it in the skeleton that moves any triangle; or itself.
std::vector<std::size_t> carriers(const Body& body, std::span<const int> parents) {
    std::vector<std::size_t> result(body.bone_bounds.size());
    for (std::size_t bone = 0; bone < result.size(); ++bone) {
        result[bone] = bone;
        std::size_t at = bone;
        for (std::size_t steps = 0; steps < parents.size() && at < parents.size() && parents[at] >= 0;
             ++steps) {
            at = static_cast<std::size_t>(parents[at]);
            if (at >= result.size() || is_empty(body.bone_bounds[at])) continue;
            result[bone] = at;
            break;
        }
    }
    return result;
}

struct Kinship {
    const Body& body;
    std::vector<std::uint8_t> main;
    std::vector<std::size_t> carrier;

    [[nodiscard]] bool on_one_bone(std::size_t a, std::size_t b) const {
        return body.patches[a].bones.has(main[b]) || body.patches[b].bones.has(main[a]);
    }
    [[nodiscard]] bool on_joined_bones(std::size_t a, std::size_t b) const {
        return body.patches[a].bones.has(carrier[main[b]]) || body.patches[b].bones.has(carrier[main[a]]);
    }
};

// Patches that touch and follow the same bone. A hand that rests on a thigh is not tied to it.
std::vector<Tie> touching(const Kinship& kin, float margin) {
    constexpr int most_hosts = 64;  // for one patch; a head of hair could otherwise have millions of ties
    const std::vector<Patch>& patches = kin.body.patches;
    std::vector<std::uint32_t> order(patches.size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::stable_sort(order, {}, [&](std::uint32_t i) { return patches[i].shell; });
    std::vector<Tie> ties;
    for (const std::uint32_t guest : order) {
        const Bounds near = patches[guest].bounds.grown(margin);
        int hosts = 0;
        for (const std::uint32_t host : order) {
            if (patches[host].shell == patches[guest].shell || hosts == most_hosts) break;
            if (!near.overlaps(patches[host].bounds) || !kin.on_one_bone(host, guest)) continue;
            ties.push_back({host, guest, 2.0f * margin});
            ++hosts;
        }
    }
    return ties;
}

// Whatever is still loose hangs on by the shortest way, to its own bone or the next if it can. This is Prim's
// method.
void span_gaps(const Kinship& kin, float margin, float size, std::vector<Tie>& ties) {
    const std::vector<Patch>& patches = kin.body.patches;
    DisjointSets held;
    held.reset(patches.size());  // there are no more shells than patches
    for (const Tie& tie : ties) held.join(patches[tie.a].shell, patches[tie.b].shell);
    struct Loose {
        std::uint32_t patch, group, host;
        float cost;
    };
    std::vector<Loose> loose;
    loose.reserve(patches.size());
    for (std::uint32_t i = 0; i < patches.size(); ++i)
        loose.push_back({i, held.find(patches[i].shell), i, std::numeric_limits<float>::max()});

    for (std::uint32_t group = 0;;) {
        const auto added =
            std::ranges::partition(loose, [group](const Loose& one) { return one.group != group; });
        for (Loose& guest : std::ranges::subrange(loose.begin(), added.begin())) {
            for (const Loose& host : added) {
                const Bounds& a = patches[host.patch].bounds;
                const Bounds& b = patches[guest.patch].bounds;
                const bool related =
                    kin.on_one_bone(host.patch, guest.patch) || kin.on_joined_bones(host.patch, guest.patch);
                const float cost =
                    gap(a, b) + 0.05f * glm::distance(a.centre(), b.centre()) + (related ? 0.0f : size);
                if (cost < guest.cost) guest = {guest.patch, guest.group, host.patch, cost};
            }
        }
        loose.erase(added.begin(), added.end());
        if (loose.empty()) return;
        const Loose& next = *std::ranges::min_element(loose, {}, &Loose::cost);
        ties.push_back({next.host, next.patch,
                        gap(patches[next.host].bounds, patches[next.patch].bounds) + 4.0f * margin});
        group = next.group;
    }
}

}  // namespace

std::vector<Tie> find_ties(const Body& body, std::span<const int> parents) {
    Bounds bounds;
    for (const Patch& patch : body.patches) bounds = joined(bounds, patch.bounds);
    const float size = diagonal(bounds);
    const float margin = 0.004f * size;
    const Kinship kin{body, main_bones(body), carriers(body, parents)};
    std::vector<Tie> ties = touching(kin, margin);
    span_gaps(kin, margin, size, ties);
    std::ranges::stable_sort(ties, {}, [&](const Tie& tie) {
        return std::min(body.patches[tie.a].shell, body.patches[tie.b].shell);
    });
    return ties;
}

}  // namespace swathe::slice
