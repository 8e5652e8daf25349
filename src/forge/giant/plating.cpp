#include <numeric>

#include "core/function_ref.hpp"
#include "forge/giant/body.hpp"
#include "forge/shape/primitives.hpp"

namespace swathe::forge::kin::giant_parts {
namespace {

constexpr float plate_depth = 0.13f;  // m from a hull's face in to its core

// One side of a hull, to model on. In its terms x runs from -1 to 1 across it, z is metres up it, and y is
// metres out of it.
class Facet {
public:
    Facet(const Solid& hull, const Solid::Face& face) : normal_(glm::normalize(hull.area_normal(face))) {
        for (std::size_t i = 0; i < corners_.size(); ++i) corners_[i] = hull.points[face.corners[i]].position;
        length_ = 0.5f * glm::distance(corners_[0] + corners_[1], corners_[2] + corners_[3]);
    }

    [[nodiscard]] float length() const { return length_; }
    [[nodiscard]] float half_width(float z) const { return glm::distance(at({0, 0, z}), at({1, 0, z})); }
    [[nodiscard]] Solid wrap(Solid solid) const {
        for (Solid::Point& point : solid.points) point.position = at(point.position);
        return solid;
    }

private:
    [[nodiscard]] glm::vec3 at(glm::vec3 point) const {
        const float across = 0.5f - 0.5f * point.x;
        return glm::mix(glm::mix(corners_[0], corners_[1], across),
                        glm::mix(corners_[3], corners_[2], across), point.z / length_) +
               normal_ * point.y;
    }

    std::array<glm::vec3, 4> corners_{};
    glm::vec3 normal_;
    float length_ = 0.0f;
};

// A polygon that faces +Y, with walls straight down to `floor`.
Solid raised(const std::vector<glm::vec3>& outline, float floor, MaterialId material) {
    Solid solid;
    std::vector<std::uint32_t> low;
    std::vector<std::uint32_t> high;
    for (const glm::vec3 corner : outline) {
        low.push_back(solid.add({.position = {corner.x, floor, corner.z}, .shade = 0.45f}));
        high.push_back(solid.add({corner}));
    }
    solid.bridge(low, high, material);
    solid.faces.push_back({{low.rbegin(), low.rend()}, material});
    solid.faces.push_back({high, material});
    return solid;
}

Solid strip(float left, float right, float from, float to, float height, MaterialId material) {
    return raised({{left, height, from}, {left, height, to}, {right, height, to}, {right, height, from}},
                  -plate_depth - 0.03f, material);
}

Solid stud(const Facet& facet, float x, float z, float height) {
    const float wide = 0.06f / facet.half_width(z);
    Solid solid;
    const std::array base{solid.add({{x - wide, height - 0.03f, z - 0.04f}}),
                          solid.add({{x, height - 0.03f, z + 0.07f}}),
                          solid.add({{x + wide, height - 0.03f, z - 0.04f}})};
    solid.bridge(base, std::array{solid.add({{x, height + 0.02f, z}})}, steel);
    solid.faces.push_back({{base.rbegin(), base.rend()}, steel});
    return solid;
}

// Visits the stretches of about that length that a facet divides into.
void for_each_row(const Facet& facet, float length, FunctionRef<void(float from, float to)> visit) {
    const float rows = std::max(std::round(facet.length() / length), 1.0f);
    for (int row = 0; row < static_cast<int>(rows); ++row)
        visit(facet.length() * static_cast<float>(row) / rows,
              facet.length() * static_cast<float>(row + 1) / rows);
}

// Darker toward the bottom, where the row below has rubbed it.
Solid scuffed(Solid solid, float below) {
    for (Solid::Point& point : solid.points) point.shade *= point.position.z < below ? 0.6f : 1.0f;
    return solid;
}

Solid chevron(float half_width, float low, float rise, float band) {
    constexpr float proud = 0.015f;  // m
    return raised({{0, proud, low + rise},
                   {-half_width, proud, low},
                   {-half_width, proud, low + band},
                   {0, proud, low + rise + band},
                   {half_width, proud, low + band},
                   {half_width, proud, low}},
                  -0.02f, sinew);
}

// As on the arena's walls: yellow, with chevrons that point the way up. Each row has a rung to hold.
void add_holds(Kit& kit, const Facet& facet) {
    for_each_row(facet, 0.85f, [&](float from, float to) {
        const float half = facet.half_width(0.5f * (from + to));
        const float side = std::min(1.0f - 0.04f / half, 0.8f / half);
        const auto add = [&](const Solid& solid, Size size) {
            kit.add(facet.wrap(scuffed(solid, from + 0.1f)), size);
        };
        add(strip(-side, side, from + 0.04f, to - 0.04f, 0.0f, grip), Size::large);
        if (side * half < half - 0.3f) {
            const Solid margin = strip(side + 0.06f / half, 0.98f, from + 0.04f, to - 0.04f, 0.02f, ivory);
            for (const Solid& each : {margin, mirrored(margin)}) add(each, Size::medium);
        }
        if (to - from < 0.5f) return;
        add(chevron(0.62f * side, from + 0.12f, 0.32f * (to - from), 0.22f * (to - from)), Size::small);
        add(strip(-0.7f * side, 0.7f * side, to - 0.15f, to - 0.1f, 0.07f, steel), Size::small);
        if (half < 0.5f) return;
        for (const float x : {-0.83f, 0.83f})
            add(stud(facet, x * side, 0.5f * (from + to), 0.01f), Size::small);
    });
}

// Scales that overlap downward, as the husk's do.
void add_scales(Kit& kit, const Facet& facet) {
    const bool broad = facet.half_width(0.5f * facet.length()) > 0.42f;
    for_each_row(facet, broad ? 1.25f : 1.9f, [&](float from, float to) {
        if (!broad) {
            kit.add(facet.wrap(raised({{-0.9f, 0.07f, from - 0.05f},
                                       {-0.9f, -0.04f, to},
                                       {0.9f, -0.04f, to},
                                       {0.9f, 0.07f, from - 0.05f}},
                                      -plate_depth - 0.03f, ivory)),
                    Size::medium);
            return;
        }
        const Solid scale = plate(
            {{{0, 0.22f, from - 0.3f}, {0.97f, 0.06f, from + 0.02f}}, {{0, 0.04f, to}, {0.97f, -0.06f, to}}},
            {ivory, sinew, 0.2f, 1.0f, 0.62f});
        Solid wrapped = facet.wrap(scale);
        wrapped.crease = 8.0f;
        kit.add(std::move(wrapped), Size::large);
        for (const float x : {-0.72f, 0.72f}) kit.add(facet.wrap(stud(facet, x, from + 0.2f, 0.075f)));
    });
}

// Louvres, with the fire showing between those of a broad face.
void add_louvres(Kit& kit, const Facet& facet) {
    const bool broad = facet.half_width(0.5f * facet.length()) > 0.42f && facet.length() > 1.2f;
    if (broad)
        kit.add(facet.wrap(strip(-0.12f, 0.12f, 0.2f, facet.length() - 0.2f, -0.1f, ember)), Size::medium);
    for_each_row(facet, broad ? 0.6f : 2.5f, [&](float from, float to) {
        kit.add(facet.wrap(strip(-0.88f, 0.88f, from + 0.05f, to - 0.05f, -0.02f, steel)));
    });
}

Solid core_of(Solid hull) {
    std::vector<glm::vec3> outward(hull.points.size(), glm::vec3(0.0f));
    for (Solid::Face& face : hull.faces) {
        for (const std::uint32_t corner : face.corners)
            outward[corner] += glm::normalize(hull.area_normal(face));
        face.material = sinew;
    }
    for (std::size_t i = 0; i < outward.size(); ++i)
        hull.points[i].position -= glm::normalize(outward[i]) * plate_depth;
    return hull;
}

// The same polygon, with each corner `gap` metres nearer to its middle.
std::vector<glm::vec3> drawn_in(std::vector<glm::vec3> outline, float gap) {
    const glm::vec3 middle =
        std::accumulate(outline.begin(), outline.end(), glm::vec3(0.0f)) / static_cast<float>(outline.size());
    for (glm::vec3& corner : outline) corner += glm::normalize(middle - corner) * gap;
    return outline;
}

// Where it can be stood on: an ivory rim, a ring of bolted treads, and a grating with the fire under it.
void add_deck(Kit& kit, const Solid& hull) {
    std::vector<glm::vec3> outline;
    outline.reserve(hull.faces.back().corners.size());
    for (const std::uint32_t corner : hull.faces.back().corners)
        outline.push_back(hull.points[corner].position);
    const float top = outline.front().y;
    kit.add(recessed(raised(outline, top - 0.2f, ivory), up, 0.16f, 0.07f, sinew), Size::large);

    const glm::vec3 middle = 0.5f * (outline[0] + outline[4]);
    const std::vector<glm::vec3> outer = drawn_in(outline, 0.2f);
    std::vector<glm::vec3> well = outline;
    for (glm::vec3& corner : well) corner = glm::mix(middle, corner, 0.42f);
    for (std::size_t i = 0; i < outer.size(); ++i) {
        const std::size_t next = (i + 1) % outer.size();
        const bool long_side = i % 2 == 0;
        const std::vector tread = drawn_in({outer[i], outer[next], well[next], well[i]}, 0.045f);
        Solid solid = raised(tread, top - 0.1f, long_side ? steel : ivory);
        if (long_side) solid = recessed(std::move(solid), up, 0.09f, 0.025f, sinew);
        kit.add(std::move(solid), Size::medium);
        if (long_side) continue;
        const glm::vec3 bolt = glm::mix(0.5f * (tread[0] + tread[1]), middle, 0.12f);
        kit.add(placed(lathe({{-0.02f, 0.07f}, {0.025f, 0.05f}}, 5, steel),
                       frame_along(bolt, bolt + up, {0, 0, 1})));
    }

    const glm::vec2 half{well[2].x - middle.x, well[0].z - middle.z};
    for (glm::vec3& corner : well) corner.y -= 0.06f;
    kit.add(raised(drawn_in(well, 0.06f), top - 0.12f, coil), Size::medium);
    constexpr float pitch = 0.2f;  // m from bar to bar
    const auto bars = static_cast<int>(half.x / pitch);
    for (int bar = -bars; bar <= bars; ++bar) {
        const glm::vec3 centre = middle + glm::vec3(pitch * static_cast<float>(bar), -0.05f, 0.0f);
        const glm::vec3 along{0.0f, 0.0f, half.y + 0.05f};
        kit.add(tube({{centre - along, {0.09f, 0.04f}}, {centre + along, {0.09f, 0.04f}}}, 3, sinew));
    }
}

}  // namespace

void add_plating(Kit& kit, const Hull& hull) {
    kit.mount(hull.joint);
    kit.add(core_of(hull.solid), Size::large);
    for (const Solid::Face& face : std::span(hull.solid.faces).first(hull.solid.faces.size() - 2)) {
        const Facet facet(hull.solid, face);
        if (face.material == grip) add_holds(kit, facet);
        if (face.material == ivory) add_scales(kit, facet);
        if (face.material == steel) add_louvres(kit, facet);
    }
    if (hull.joint == pelvis || hull.joint == chest || hull.joint == shoulder || hull.joint == thigh)
        add_deck(kit, hull.solid);
}

}  // namespace swathe::forge::kin::giant_parts
