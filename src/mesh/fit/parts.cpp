#include "mesh/fit/parts.hpp"

#include <map>

#include "mesh/topology.hpp"

namespace swathe::mesh::fit {
namespace {

// The head, the trunk, and then each limb from the trunk outward.
std::vector<int> major_joints(const Mesh& mesh, const Figure& figure, const Anatomy& anatomy) {
    constexpr std::size_t most_in_the_trunk = 3;
    std::vector<float> areas(figure.joints.size());
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3)
        areas[Figure::owner_of(mesh, first)] += area_of(mesh, first);
    const float total = surface_of(mesh);
    std::vector<int> trunk;
    std::vector<bool> on_head(areas.size());
    for (int joint = 1; joint < std::ssize(areas); ++joint) {
        on_head[joint] = joint == anatomy.head || on_head[figure.joints[joint].parent];
        if (!on_head[joint] && anatomy.limbs[joint] == Limb::trunk && areas[joint] > 0.04f * total)
            trunk.push_back(joint);
    }
    std::ranges::sort(trunk, {}, [&](int joint) { return std::pair(-areas[joint], joint); });
    trunk.resize(std::min(trunk.size(), most_in_the_trunk));
    std::ranges::sort(trunk);

    std::vector<int> majors{anatomy.head, 0};
    majors.insert(majors.end(), trunk.begin(), trunk.end());
    for (const Anatomy::Chain& chain : anatomy.chains)
        majors.insert(majors.end(), {chain.upper, chain.lower});
    std::erase(majors, -1);
    return majors;
}

// A measurement, and the area for which it stands.
using Reading = std::pair<float, float>;

float quantile(std::vector<Reading> readings, float share) {
    std::ranges::sort(readings);
    float remaining = 0.0f;
    for (const Reading& reading : readings) remaining += share * reading.second;
    for (const auto& [value, area] : readings) {
        remaining -= area;
        if (remaining <= 0.0f) return value;
    }
    return readings.back().first;
}

struct Speck {
    glm::vec3 position;
    float area;
};

// The middles of its edges stand for a triangle exactly, as far as means and spreads go.
std::vector<Speck> specks_of(const Mesh& part) {
    std::vector<Speck> specks;
    for (std::size_t i = 0; i < part.indices.size(); ++i) {
        const std::size_t first = i - i % 3;
        const auto at = [&](std::size_t corner) {
            return part.vertices[part.indices[first + corner % 3]].position;
        };
        specks.push_back({0.5f * (at(i) + at(i + 1)), area_of(part, first) + 1e-12f});
    }
    return specks;
}

// The direction in which the specks spread most, by power iteration.
glm::vec3 long_axis(const std::vector<Speck>& specks, glm::vec3 centre) {
    glm::mat3 spread(0.0f);
    for (const Speck& speck : specks)
        spread += glm::outerProduct(speck.position - centre, speck.position - centre) * speck.area;
    spread /= spread[0][0] + spread[1][1] + spread[2][2] + 1e-20f;
    glm::vec3 axis(0.3f, 0.8f, 0.5f);
    for (int step = 0; step < 32; ++step) axis = normalize_or(spread * axis, up);
    return axis;
}

// Quantiles leave out spikes and horns. A limb's capsule lies along its bone, from `joint` outward.
Capsule capsule_round(const std::vector<Speck>& specks, std::optional<glm::vec3> joint) {
    glm::vec4 sum(0.0f);
    for (const Speck& speck : specks) sum += glm::vec4(speck.position, 1.0f) * speck.area;
    const glm::vec3 centre = sum / sum.w;
    const glm::vec3 axis = joint ? normalize_or(centre - *joint, up) : long_axis(specks, centre);
    std::vector<Reading> along;
    std::vector<Reading> across;
    for (const Speck& speck : specks) {
        along.emplace_back(glm::dot(speck.position - centre, axis), speck.area);
        across.emplace_back(glm::distance(speck.position, centre + axis * along.back().first), speck.area);
    }
    constexpr float thinnest = 0.06f;  // m; anything less would be luck to hit
    const float radius = std::max(quantile(across, 0.8f), thinnest);
    const float from = quantile(along, 0.02f);
    const float to = quantile(along, 0.98f);
    const float inset = std::min((joint ? 0.5f : 0.8f) * radius, 0.5f * (to - from));
    return {centre + axis * (from + inset), centre + axis * (to - inset), radius};
}

// Without a sword or a shield, which would make the forearm as easy to hit as the trunk.
std::vector<Speck> without_props(const std::vector<Speck>& specks, glm::vec3 from, glm::vec3 to) {
    const float reach = 0.06f + 0.35f * glm::distance(from, to);
    std::vector<Speck> near = specks;
    std::erase_if(near, [&](const Speck& speck) {
        return glm::distance(speck.position, closest_on_segment(speck.position, from, to)) > reach;
    });
    return near.size() < 12 ? specks : near;
}

// The triangles of each major joint, and the edges along which it meets each other one.
struct Part {
    Mesh mesh;
    std::map<int, std::vector<std::pair<glm::vec3, glm::vec3>>> borders;
};

std::map<int, Part> divided(const Mesh& mesh, const std::vector<int>& major_of) {
    const std::vector<std::uint32_t> welded = welded_indices(mesh);
    const auto major_at = [&](std::size_t i) { return major_of[Figure::owner_of(mesh, i - i % 3)]; };
    const auto next = [](std::size_t i) { return i - i % 3 + (i + 1) % 3; };
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> edges;
    for (std::size_t i = 0; i < welded.size(); ++i) edges[{welded[i], welded[next(i)]}] = major_at(i);

    std::map<int, Part> parts;
    for (std::size_t i = 0; i < welded.size(); ++i) {
        Part& part = parts[major_at(i)];
        part.mesh.indices.push_back(static_cast<std::uint32_t>(part.mesh.vertices.size()));
        part.mesh.vertices.push_back(mesh.vertices[mesh.indices[i]]);
        const auto twin = edges.find({welded[next(i)], welded[i]});
        if (twin != edges.end() && twin->second != major_at(i))
            part.borders[twin->second].emplace_back(mesh.vertices[welded[next(i)]].position,
                                                    mesh.vertices[welded[i]].position);
    }
    return parts;
}

// Each border is closed with a fan.
Mesh sealed(const Part& part, std::uint16_t material) {
    Mesh mesh = part.mesh;
    for (const auto& [neighbour, edges] : part.borders) {
        glm::vec3 hub(0.0f);
        for (const auto& [from, to] : edges) hub += (from + to) / (2.0f * static_cast<float>(edges.size()));
        for (const auto& [from, to] : edges) {
            const glm::vec3 normal = normalize_or(Triangle{from, to, hub}.normal(), up);
            for (const glm::vec3 position : {from, to, hub}) {
                mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
                mesh.vertices.push_back({.position = position, .normal = normal, .material = material});
            }
        }
    }
    return mesh;
}

Fragment fragment_from(int joint, Mesh mesh, float share, const Reducer& reducer) {
    Bounds bounds;
    for (const Vertex& vertex : mesh.vertices) bounds.add(vertex.position);
    const glm::vec3 size = bounds.max - bounds.min;
    for (Vertex& vertex : mesh.vertices) {
        vertex.position -= bounds.centre();
        vertex.joints = glm::u8vec4(0);
        vertex.weights = {1.0f, 0.0f, 0.0f, 0.0f};
    }
    return {joint,
            bounds.centre(),
            std::max(0.35f * std::min({size.x, size.y, size.z}), 0.03f),
            {reducer.repainted(mesh, 50 + static_cast<std::size_t>(850.0f * share)),
             smoothed(reducer.repainted(mesh, 16 + static_cast<std::size_t>(60.0f * share)))}};
}

}  // namespace

void add_parts(Character& character, const Figure& figure, const Anatomy& anatomy, const Reducer& reducer) {
    const Mesh& mesh = character.model.mesh;
    const std::vector<int> majors = major_joints(mesh, figure, anatomy);
    std::vector<int> major_of(figure.joints.size());
    for (int joint = 1; joint < std::ssize(major_of); ++joint)
        major_of[joint] =
            std::ranges::count(majors, joint) > 0 ? joint : major_of[figure.joints[joint].parent];
    const std::map<int, Part> parts = divided(mesh, major_of);

    float widest = 0.0f;
    for (const int joint : majors) {
        if (!parts.contains(joint)) continue;
        const Part& part = parts.at(joint);
        const Limb limb = anatomy.limbs[joint];
        std::vector<Speck> specks = specks_of(part.mesh);
        if (!anatomy.bears_weight(joint)) {
            const Anatomy::Chain& chain = anatomy.chains[limb == Limb::left_arm ? 0 : 1];
            if (joint == chain.lower && joint != chain.last)
                specks = without_props(specks, figure.pivots[joint], figure.pivots[chain.last]);
        }
        const Capsule shape =
            capsule_round(specks, limb == Limb::trunk ? std::nullopt : std::optional(figure.pivots[joint]));
        character.capsules.push_back({joint, shape, joint == anatomy.head, limb});

        const float share =
            static_cast<float>(part.mesh.indices.size()) / static_cast<float>(mesh.indices.size());
        Fragment fragment = fragment_from(joint, sealed(part, reducer.molten()), share, reducer);
        if (fragment.lods[1].indices.empty()) fragment.lods[1] = fragment.lods[0];
        if (!fragment.lods[0].indices.empty()) character.fragments.push_back(std::move(fragment));

        if (limb != Limb::trunk || joint == anatomy.head || shape.radius <= widest) continue;
        widest = shape.radius;
        character.ember_joint = joint;
        character.ember = 0.5f * (shape.a + shape.b);
    }
}

}  // namespace swathe::mesh::fit
