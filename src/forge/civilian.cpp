#include "forge/civilian.hpp"

#include "forge/civilian/design.hpp"
#include "forge/civilian/tailor.hpp"
#include "forge/shape/meshing.hpp"

namespace swathe::forge {
namespace folk {
namespace {

// In the order of `paint`.
std::vector<mesh::Material> plain_materials() {
    return {{.name = "skin", .roughness = 0.62f},
            {.name = "hair", .roughness = 0.55f},
            {.name = "coat", .roughness = 0.85f},
            {.name = "trousers", .roughness = 0.85f},
            {.name = "accent", .roughness = 0.8f},
            {.name = "leather", .colour = {0.085f, 0.042f, 0.026f}, .roughness = 0.45f},
            {.name = "linen", .colour = {0.5f, 0.6f, 0.72f}, .roughness = 0.8f},
            {.name = "brass", .colour = {0.7f, 0.55f, 0.24f}, .roughness = 0.35f},
            {.name = "ink", .colour = {0.012f, 0.01f, 0.014f}, .roughness = 0.6f},
            {.name = "white", .colour = {0.85f, 0.85f, 0.85f}, .roughness = 0.5f},
            {.name = "lips", .colour = {0.11f, 0.015f, 0.02f}, .roughness = 0.7f},
            {.name = "screen", .colour = {0.1f, 0.1f, 0.1f}, .emissive = {0.7f, 1.4f, 2.6f}}};
}

// The enemies' skeleton, under the names that a person's joints go by.
std::vector<mesh::Joint> human_skeleton() {
    std::vector<mesh::Joint> joints = rig.skeleton();
    for (const auto& [side, prefix] : {std::pair{Side::left, "left_"}, {Side::right, "right_"}}) {
        for (const auto& [bone, name] :
             {std::pair{kin::claws, "fingers"}, {kin::hock, "foot"}, {kin::foot, "toes"}})
            joints[kin::on_side(side, bone)].name = std::string(prefix).append(name);
    }
    return joints;
}

std::vector<mesh::BoneCapsule> shadow_capsules() {
    std::vector<mesh::BoneCapsule> capsules{{kin::head, {up * 1.56f, up * 1.63f, 0.115f}},
                                            {kin::spine, {up * 0.9f, up * 1.26f, 0.16f}}};
    for (const Side side : {Side::left, Side::right}) {
        for (const auto& [bone, radius] : {std::pair{kin::upper_arm, 0.055f},
                                           {kin::forearm, 0.05f},
                                           {kin::thigh, 0.085f},
                                           {kin::shin, 0.06f}}) {
            capsules.push_back(
                {kin::on_side(side, bone),
                 {kin::on_side(side, rig.at(bone)), kin::on_side(side, rig.along(bone, 1.0f)), radius}});
        }
    }
    return capsules;
}

static_assert(flat == Townsfolk::cut_out);

Townsfolk make_townsfolk() {
    Townsfolk made{
        .model = {.name = "civilian", .materials = plain_materials(), .skeleton = human_skeleton()},
        .capsules = shadow_capsules()};
    for (std::size_t lod = 0; lod < Townsfolk::lod_count; ++lod) {
        Tailor tailor(static_cast<Level>(lod), made.pieces[lod]);
        if (lod == Townsfolk::cut_out) {
            add_cut_outs(tailor);
        } else {
            add_outfits(tailor);
        }
        if (tailor.level() > coarse) continue;
        add_heads(tailor);
        add_belongings(tailor);
    }
    made.model.clips.reserve(act_count);
    for (std::size_t act = 0; act < act_count; ++act) {
        made.model.clips.push_back(record_act(static_cast<Act>(act), made.model.skeleton));
        made.strides[act] = stride_of(static_cast<Act>(act));
    }
    return made;
}

}  // namespace
}  // namespace folk

mesh::Mesh Townsfolk::mesh_of(const folk::Looks& looks, std::size_t lod) const {
    mesh::Mesh whole;
    for (std::size_t piece = 0; piece < folk::piece_count; ++piece) {
        if (looks.wears(static_cast<folk::Piece>(piece))) append(whole, pieces[lod][piece]);
    }
    return whole;
}

std::vector<mesh::Material> Townsfolk::materials_of(const folk::Looks& looks) const {
    std::vector<mesh::Material> dyed = model.materials;
    for (std::size_t dye = 0; dye < looks.dyes.size(); ++dye)
        dyed[dye].colour = folk::linear(looks.dyes[dye]);
    return dyed;
}

std::size_t Townsfolk::triangles_of(const folk::Looks& looks, std::size_t lod) const {
    std::size_t triangles = 0;
    for (std::size_t piece = 0; piece < folk::piece_count; ++piece) {
        if (looks.wears(static_cast<folk::Piece>(piece))) triangles += pieces[lod][piece].triangle_count();
    }
    return triangles;
}

const Townsfolk& townsfolk() {
    static const Townsfolk made = folk::make_townsfolk();
    return made;
}

const mesh::Model& civilian() {
    static const mesh::Model made = [] {
        using enum folk::Piece;
        folk::Looks looks{.dyes = {0xd9a07c, 0x4a2c1c, 0x1f7a80, 0x2b3350, 0xc23a5e}};
        for (const folk::Piece piece : {head, overcoat, crop, brimmed_hat, scarf, phone}) looks.put_on(piece);
        mesh::Model model = townsfolk().model;
        model.mesh = townsfolk().mesh_of(looks);
        model.materials = townsfolk().materials_of(looks);
        return model;
    }();
    return made;
}

}  // namespace swathe::forge
