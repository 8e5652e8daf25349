#include "forge/civilian/tailor.hpp"

#include "forge/shape/meshing.hpp"

namespace swathe::forge::folk {
namespace {

constexpr float soft_crease = 62.0f;  // degrees

}  // namespace

glm::vec3 Form::round(const Section& section, float turns) const {
    const glm::vec2 way{std::sin(2.0f * pi * turns), std::cos(2.0f * pi * turns)};
    const float norm = std::pow(std::abs(way.x), squareness) + std::pow(std::abs(way.y), squareness);
    const glm::vec2 offset = way * section.radius * std::pow(norm, -1.0f / squareness);
    return {offset.x, section.y, section.z + offset.y};
}

Section Form::at(float y) const {
    // From the top, since a hem's lining doubles back inside it.
    for (std::size_t i = sections.size() - 1; i > 0; --i) {
        const Section& low = sections[i - 1];
        const Section& high = sections[i];
        if (low.y > y || low.y >= high.y) continue;
        const float share = saturate((y - low.y) / (high.y - low.y));
        return {y, glm::mix(low.radius, high.radius, share), glm::mix(low.z, high.z, share)};
    }
    return {y, sections.front().radius, sections.front().z};
}

glm::vec3 Form::front(glm::vec2 place, float lift) const {
    const Section section = at(place.y);
    const float across = saturate(std::abs(place.x) / section.radius.x);
    const float depth = section.radius.y * std::pow(1.0f - std::pow(across, squareness), 1.0f / squareness);
    return {place, section.z + depth + lift};
}

Solid patch_on(const Form& form, const Outline& outline, const Patch& patch) {
    Solid solid{.crease = 30.0f};
    const auto add_loop = [&](float lift, float shade) {
        std::vector<std::uint32_t> loop;
        loop.reserve(outline.size());
        for (const glm::vec2 place : outline)
            loop.push_back(solid.add({.position = form.front(place, lift), .shade = shade}));
        return loop;
    };
    const std::vector<std::uint32_t> top = add_loop(patch.lift + patch.thickness, patch.shade);
    solid.faces.push_back({top, patch.material});
    if (patch.thickness > 0.0f) solid.bridge(add_loop(-0.008f, 0.2f), top, patch.material);
    return solid;
}

Skin between(JointId first, JointId second, float share) {
    return share <= 0.5f ? Skin{first, second, saturate(share)} : Skin{second, first, saturate(1.0f - share)};
}

Skin on_head(glm::vec3 /*point*/) {
    return {kin::head};
}

Skin on_chest(glm::vec3 /*point*/) {
    return {kin::chest};
}
Skin on_right_hand(glm::vec3 /*point*/) {
    return {kin::on_side(Side::right, kin::hand)};
}

Skin on_trunk(glm::vec3 point) {
    if (point.y > 1.43f) return between(kin::chest, kin::head, (point.y - 1.43f) / 0.08f);
    return between(kin::pelvis, kin::chest, (point.y - 0.97f) / 0.25f);
}

Skin on_hem(glm::vec3 point) {
    if (point.y > 0.84f) return on_trunk(point);
    return between(back_hem, front_hem, glm::smoothstep(-0.06f, 0.06f, point.z));
}

Skin on_arm(glm::vec3 point) {
    if (point.y > 1.25f) return between(kin::upper_arm, kin::shoulder, (point.y - 1.31f) / 0.09f);
    if (point.y > 0.87f) return between(kin::forearm, kin::upper_arm, (point.y - 1.04f) / 0.1f);
    return between(kin::claws, kin::hand, (point.y - 0.765f) / 0.03f);
}

Skin on_leg(glm::vec3 point) {
    if (point.y > 0.7f) return between(kin::thigh, kin::pelvis, (point.y - 0.8f) / 0.14f);
    if (point.y > 0.3f) return between(kin::shin, kin::thigh, (point.y - 0.43f) / 0.12f);
    if (point.y > 0.07f) return between(kin::hock, kin::shin, (point.y - 0.08f) / 0.05f);
    return between(kin::hock, kin::foot, (point.z - 0.09f) / 0.04f);
}

Solid along_limb(Solid solid, kin::Bone root) {
    const glm::vec3 middle = rig.bones[root + 1].position;
    for (Solid::Point& point : solid.points) {
        const glm::vec3 end = rig.bones[point.position.y > middle.y ? root : root + 2].position;
        point.position +=
            horizontal(glm::mix(middle, end, (point.position.y - middle.y) / (end.y - middle.y)));
    }
    return solid;
}

int Tailor::sides(int finest) const {
    switch (level_) {
        case fine: return finest;
        case plain: return std::max(finest / 2 + (finest > 12 ? 2 : 1), 5);
        case coarse: return finest > 12 ? 6 : 4;
        default: return finest > 12 ? 6 : finest > 10 ? 4 : 3;
    }
}

Solid Tailor::loft(const Form& form) const {
    const int count = sides(form.sides);
    // A polygon of few sides is thinner than the curve that it stands for.
    const float swell = level_ >= coarse ? 2.0f / (1.0f + std::cos(pi / static_cast<float>(count))) : 1.0f;
    Solid solid{.crease = level_ >= coarse ? 150.0f : soft_crease + 15.0f * static_cast<float>(level_)};
    std::vector<std::uint32_t> last;
    MaterialId material = 0;
    for (Section section : form.sections) {
        if (section.until >= level_) {
            section.radius *= swell;
            std::vector<std::uint32_t> loop(section.radius.x > 0.0f ? count : 1);
            for (std::size_t i = 0; i < loop.size(); ++i) {
                const float turns = static_cast<float>(i) / static_cast<float>(count);
                loop[i] = solid.add({.position = form.round(section, turns), .shade = section.shade});
            }
            if (!last.empty()) solid.bridge(last, loop, material);
            last = std::move(loop);
        }
        material = section.material.value_or(material);
    }
    return solid;
}

Solid Tailor::ball(glm::vec3 centre, glm::vec3 radius, MaterialId material, int finest) const {
    Form form{.sides = finest};
    const int bands = std::max(sides(finest) / 2, 3);
    form.sections.reserve(bands + 1);
    for (int i = 0; i <= bands; ++i) {
        const float angle = pi * static_cast<float>(i) / static_cast<float>(bands);
        const float girth = i % bands == 0 ? 0.0f : std::sin(angle);
        form.sections.push_back(
            {-radius.y * std::cos(angle), glm::vec2(radius.x, radius.z) * girth, 0.0f, crude, material});
    }
    Solid solid = placed(loft(form), {centre});
    solid.crease = 150.0f;
    return solid;
}

Outline Tailor::oval(glm::vec2 centre, glm::vec2 radius, int finest) const {
    Outline outline(sides(finest));
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const float angle = 2.0f * pi * static_cast<float>(i) / static_cast<float>(outline.size());
        outline[i] = centre + radius * glm::vec2(std::cos(angle), std::sin(angle));
    }
    return outline;
}

void Tailor::add(Solid solid, Binding binding, Level until) {
    if (until < level_) return;
    for (Solid::Point& point : solid.points) point.skin = binding(point.position);
    parts_.push_back({std::move(solid)});
}

void Tailor::add_pair(Solid solid, Binding binding, Level until) {
    if (until < level_) return;
    add(std::move(solid), binding, until);
    parts_.push_back({kin::right_of(parts_.back().solid)});
}

void Tailor::finish(Piece piece) {
    pieces_[static_cast<std::size_t>(piece)] = to_mesh(parts_, {});
    parts_.clear();
}

Form with_chest(std::vector<Section> below) {
    below.insert(below.end(), {{1.245f, {0.162f, 0.122f}, 0.006f, coarse, paint::coat},
                               {1.31f, {0.176f, 0.11f}, 0.0f, fine},
                               {1.36f, {0.172f, 0.09f}, -0.006f, crude},
                               {1.395f, {0.125f, 0.072f}, -0.01f, plain},
                               {1.42f, {0.05f, 0.05f}, -0.01f, coarse}});
    return {std::move(below), 16, 2.5f};
}

}  // namespace swathe::forge::folk
