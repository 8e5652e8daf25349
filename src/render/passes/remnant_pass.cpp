#include "render/passes/remnant_pass.hpp"

#include "game/game.hpp"
#include "render/horde/heat.hpp"
#include "render/horde/troupe.hpp"

namespace swathe::render {
namespace {

// As in remnants.glsl.
constexpr GLuint joints_binding = 1;
constexpr GLuint materials_binding = 2;

gl::Buffer upload_materials(const Wardrobe& wardrobe) {
    std::vector<glm::vec4> table;
    for (std::size_t index = 0; index < wardrobe.materials.size(); ++index) {
        const mesh::Material& material = wardrobe.materials[index];
        table.insert(table.end(), {{material.colour, material.metallic},
                                   {material.emissive, material.roughness},
                                   {wardrobe.maps[index], 0.0f}});
    }
    return gl::make_buffer(std::as_bytes(std::span(table)));
}

// Matrices blend as the points that they move do, so a body holds together between any two poses.
glm::mat3x4 rows_of(const Transform& joint, float scale) {
    const glm::mat3 turn = glm::mat3_cast(joint.rotation) * scale;
    return glm::transpose(glm::mat4x3(turn[0], turn[1], turn[2], joint.position));
}

// A dead machine's lamps stutter and go out.
float dying_lamps(float age, float phase) {
    const float stutter = std::sin(47.0f * age + phase) * std::sin(19.0f * age + 2.0f * phase);
    return square(saturate(1.0f - age / 1.8f)) * (stutter < 0.9f - 1.2f * age ? 1.0f : 0.25f);
}

// How far to dissolve a corpse that is hurled past the eye, which it would otherwise blind.
float in_the_face(const debris::Remnant& corpse, glm::vec3 middle, glm::vec3 eye, float step_seconds) {
    const glm::vec3 now = corpse.pose.front().apply(middle * corpse.scale);
    const float speed = glm::distance(now, corpse.last_pose.front().apply(middle * corpse.scale)) /
                        std::max(step_seconds, 1e-6f);
    return glm::smoothstep(5.0f, 8.0f, speed) * (1.0f - glm::smoothstep(2.0f, 3.5f, glm::distance(now, eye)));
}

}  // namespace

RemnantPass::RemnantPass(const debris::Debris& debris, const Coat& coat)
    : roster_(debris.roster()),
      wardrobe_(roster_, coat),
      pool_(roster_, debris.remnants()),
      materials_(upload_materials(wardrobe_)),
      layout_(gl::make_vertex_array({{3, offsetof(RemnantVertex, position)},
                                     {3, offsetof(RemnantVertex, normal), GL_BYTE, true},
                                     {3, offsetof(RemnantVertex, colour), GL_UNSIGNED_BYTE, true},
                                     {4, offsetof(RemnantVertex, joints), GL_UNSIGNED_BYTE},
                                     {4, offsetof(RemnantVertex, weights), GL_UNSIGNED_BYTE, true},
                                     {2, offsetof(RemnantVertex, uv)},
                                     {3, offsetof(RemnantVertex, to_edges)},
                                     {3, offsetof(RemnantVertex, cut_at)},
                                     {1, offsetof(RemnantVertex, material), GL_UNSIGNED_INT}},
                                    {{4, offsetof(Instance, lamps)},
                                     {2, offsetof(Instance, first_joint), GL_UNSIGNED_INT},
                                     {1, offsetof(Instance, heft)},
                                     {3, offsetof(Instance, feet)}})),
      skins_{coat.make_program("remnants")},
      dissolving_skins_{coat.make_program("remnants", "DISSOLVING")},
      cut_faces_{coat.make_program("remnants", "CUT_FACE")} {
    pool_.attach_to(layout_);
}

// Near ones first, so that they hide the rest and are the first to get a finer LOD.
void RemnantPass::survey(const Scene& scene, const Sight& sight) {
    const game::Horde& horde = scene.game.horde();
    const std::span<const debris::Remnant> remnants = scene.debris.remnants();
    sightings_.clear();
    for (std::size_t slot = 0; slot < remnants.size(); ++slot) {
        const debris::Remnant& remnant = remnants[slot];
        if (remnant.mesh == nullptr) continue;
        const game::Species& species = roster_[remnant.kind];
        Sighting seen{slot, remnant.centre, remnant.radius + 0.25f};  // it may be a tick behind
        if (remnant.wearer) {
            if (horde[*remnant.wearer].health <= 0.0f) continue;
            seen.stance = horde.stance(horde.crowd().row_of(*remnant.wearer), scene.lag);
            seen.centre = seen.stance->place(species.middle());
            seen.radius = species.reach * seen.stance->scale;
        }
        seen.pixels = sight.pixels(seen.centre, species.body.height * Troupe::presence_of(remnant.kind));
        if (sight.sees(seen.centre, seen.radius + ShadePass::shadow_length)) sightings_.push_back(seen);
    }
    std::ranges::sort(sightings_, std::greater{}, &Sighting::pixels);
}

RemnantPass::Instance RemnantPass::pose_living(const game::Stance& stance, const game::Game& game,
                                               game::EnemyId id) {
    const mesh::BakedPoses& poses = roster_[stance.kind].poses;
    const Transform placed{stance.position, look_rotation(yaw_of(-stance.heading))};
    const auto rows = [&](float frame, std::size_t joint) {
        const Transform& pose = poses.pose(frame)[joint];
        return rows_of(placed * Transform{pose.position * stance.scale, pose.rotation}, stance.scale);
    };
    const float between = glm::fract(stance.frame);
    for (std::size_t joint = 0; joint < poses.joint_count(); ++joint) {
        const glm::mat3x4 now =
            rows(stance.frame, joint) * (1.0f - between) + rows(std::ceil(stance.frame), joint) * between;
        joints_.items.push_back(now * (1.0f - stance.fade) + rows(stance.left_frame, joint) * stance.fade);
    }
    const Heat heat = heat_of(game.horde()[id], stance.seconds, game.tuning());
    return {.lamps = heat.lamps, .heat = heat.body};
}

RemnantPass::Instance RemnantPass::pose_dead(const debris::Remnant& remnant, float lag) {
    for (std::size_t joint = 0; joint < remnant.pose.size(); ++joint) {
        joints_.items.push_back(rows_of(remnant.pose[joint], remnant.scale) * (1.0f - lag) +
                                rows_of(remnant.last_pose[joint], remnant.scale) * lag);
    }
    const float age = remnant.age / std::sqrt(debris::heft_of(roster_[remnant.kind].body.height));
    // The dead grow dull, so that the living stand out among them.
    return {.lamps = dying_lamps(age, 300.0f * remnant.scale),
            .heat = remnant.whole ? 2.0f * square(saturate(1.0f - 4.0f * age)) : 0.0f,
            .soot = 0.68f * glm::smoothstep(0.1f, 1.6f, age),
            .dissolved = remnant.dissolved};
}

void RemnantPass::add_draws(const MeshPool::Place& place, const Instance& instance) {
    const auto add = [&](Group& group, GLuint first, GLuint indices) {
        if (indices == 0) return;
        group.commands.items.push_back({indices, 1, place.first_index + first, place.first_vertex,
                                        static_cast<GLuint>(instances_.items.size())});
        group.triangles += indices / 3;
    };
    add(instance.dissolved > 0.0f ? dissolving_skins_ : skins_, 0, place.skin_indices);
    add(cut_faces_, place.skin_indices, place.cut_indices);
    instances_.items.push_back(instance);
}

void RemnantPass::add_shade(const Sighting& seen, const debris::Remnant& remnant, GLuint first_joint,
                            bool shadow, ShadePass& shade) {
    if (shadow) {
        const float scale = seen.stance ? seen.stance->scale : remnant.scale * (1.0f - remnant.dissolved);
        for (const mesh::BoneCapsule& bone : pool_.capsules_of(seen.slot, remnant)) {
            const glm::mat3x4& joint = joints_.items[first_joint + bone.joint];
            shade.add_shadow({glm::vec4(bone.shape.a, 1.0f) * joint, glm::vec4(bone.shape.b, 1.0f) * joint,
                              bone.shape.radius * scale});
        }
    }
    const float warmth = std::min(2.0f * remnant.radius, 1.0f) * square(saturate(1.0f - remnant.age / 3.5f));
    if (!remnant.wearer && !remnant.whole && warmth > 0.0f)
        shade.add_floor_light({seen.centre, warmth, seen.centre.y - 0.5f * remnant.radius});
}

// Drivers finish compiling a program at its first draw, which would stall the first cut. So each draws one
// triangle with no area in the first frame.
void RemnantPass::warm_up() {
    const auto first_joint = static_cast<GLuint>(joints_.items.size());
    joints_.items.resize(first_joint + roster_[game::EnemyKind::husk].poses.joint_count(), glm::mat3x4(0.0f));
    for (Group* group : {&skins_, &dissolving_skins_, &cut_faces_})
        group->commands.items.push_back({3, 1, 0, 0, static_cast<GLuint>(instances_.items.size())});
    instances_.items.push_back({.first_joint = first_joint});
}

void RemnantPass::prepare(Device& device, const Scene& scene, const Sight& sight, ShadePass& shade) {
    clock_ = scene.debris.clock() - scene.lag * scene.game.last_step();
    skins_.triangles = dissolving_skins_.triangles = cut_faces_.triangles = 0;
    if (!std::exchange(warm_, true)) warm_up();
    pool_.begin_frame();
    survey(scene, sight);
    for (const Sighting& seen : sightings_) {
        const debris::Remnant& remnant = scene.debris.remnants()[seen.slot];
        const std::size_t lod = device.preset.lod_for(seen.pixels);
        if (lod == device.preset.lod_pixels.size()) break;
        // The nearer ones may use up the budget. The rest are coarser, and then the dead among them dissolve.
        const bool giant = remnant.kind == game::EnemyKind::giant;
        const float spent = giant ? 0.0f
                                  : static_cast<float>(skins_.triangles + dissolving_skins_.triangles) /
                                        static_cast<float>(device.preset.debris_triangles);
        const float crowded_out = remnant.wearer ? 0.0f : 3.0f * (spent - 1.0f);
        if (crowded_out >= 1.0f) continue;
        const auto first_joint = static_cast<GLuint>(joints_.items.size());
        Instance instance = remnant.wearer ? pose_living(*seen.stance, scene.game, *remnant.wearer)
                                           : pose_dead(remnant, scene.lag);
        const game::Species& species = roster_[remnant.kind];
        instance.first_joint = first_joint;
        instance.first_material = wardrobe_.first_of[index_of(remnant.kind)];
        instance.heft = debris::heft_of(species.body.height);
        constexpr float eye_height = 1.65f;  // m; a loose piece keeps as clear of the eye as its body did
        instance.feet = seen.stance ? seen.stance->position
                                    : horizontal(seen.centre) + up * (sight.eye().position.y - eye_height);
        instance.dissolved = std::max(instance.dissolved, crowded_out);
        if (remnant.whole && !remnant.wearer && !giant)
            instance.dissolved = std::max(
                instance.dissolved,
                in_the_face(remnant, species.middle(), sight.eye().position, scene.game.last_step()));
        add_shade(seen, remnant, first_joint, lod < ShadePass::lods_with_shadows, shade);
        // What has gone dark is no longer looked at, and can be coarser.
        const float notice = remnant.wearer || remnant.age < 1.0f ? 1.0f : 0.6f;
        float pixels = seen.pixels * notice / (1.0f + 6.0f * spent);
        // One in full detail would take most of that preset's budget.
        if (device.preset.quality == view::Quality::low && !giant)
            pixels = std::min(pixels, 0.8f * device.preset.lod_pixels[0]);
        if (sight.sees(seen.centre, seen.radius))
            add_draws(pool_.place_of(device, seen.slot, remnant, pixels), instance);
    }
    joints_.upload(device.stream);
    instances_.upload(device.stream);
    for (Group* group : {&skins_, &dissolving_skins_, &cut_faces_}) group->commands.upload(device.stream);
}

void RemnantPass::draw(Device& device) const {
    if (instances_.uploaded.count == 0) return;
    joints_.uploaded.bind_as(GL_SHADER_STORAGE_BUFFER, joints_binding);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, materials_binding, materials_);
    instances_.uploaded.bind_as_instances(layout_);
    for (const Group* group : {&skins_, &dissolving_skins_, &cut_faces_}) {
        glUseProgram(group->program);
        glUniform1f(0, clock_);
        device.draw_commands(layout_, group->commands.uploaded, group->triangles);
    }
}

}  // namespace swathe::render
