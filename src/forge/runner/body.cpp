// Plates over a slim core, with seams of light.

#include "forge/civilian/tailor.hpp"
#include "forge/runner/design.hpp"
#include "forge/shape/primitives.hpp"

namespace swathe::forge::android {
namespace {

using folk::fine;
using folk::Form;
using folk::Tailor;

enum : MaterialId { core, shell, seam };

Solid faceted(const Tailor& tailor, const Form& form) {
    Solid solid = tailor.loft(form);
    solid.crease = 34.0f;
    return solid;
}

void add_torso(Tailor& tailor) {
    const Form waist{{{0.8f, {}, 0.0f, fine, shell},
                      {0.83f, {0.07f, 0.07f}},
                      {0.92f, {0.15f, 0.105f}, -0.005f},
                      {0.975f, {0.145f, 0.1f}, 0.0f, fine, seam},
                      {0.992f, {0.14f, 0.097f}, 0.0f, fine, core},
                      {1.0f, {0.112f, 0.082f}},
                      {1.05f, {0.104f, 0.08f}, 0.0f, fine, shell},
                      {1.075f, {0.112f, 0.086f}, 0.0f, fine, core},
                      {1.1f, {0.112f, 0.084f}},
                      {1.18f, {0.13f, 0.09f}}},
                     14,
                     2.4f};
    tailor.add(tailor.loft(waist), folk::on_trunk, fine);
    const Form cuirass{{{1.14f, {0.1f, 0.07f}, 0.0f, fine, seam},
                        {1.135f, {0.134f, 0.1f}, 0.006f, fine, shell},
                        {1.25f, {0.18f, 0.135f}, 0.014f},
                        {1.33f, {0.19f, 0.122f}, 0.004f},
                        {1.39f, {0.14f, 0.085f}, -0.012f},
                        {1.425f, {0.075f, 0.07f}, -0.016f, fine, seam},
                        {1.43f, {0.062f, 0.058f}, -0.014f, fine, core},
                        {1.42f, {0.04f, 0.042f}, -0.01f},
                        {1.52f, {0.036f, 0.04f}}},
                       10,
                       2.2f};
    tailor.add(faceted(tailor, cuirass), folk::on_trunk, fine);
    tailor.add_pair(folk::patch_on(cuirass, {{0.0f, 1.215f}, {0.12f, 1.31f}, {0.12f, 1.33f}, {0.0f, 1.255f}},
                                   {.material = seam, .thickness = 0.004f}),
                    folk::on_chest, fine);
}

// It is mostly seen from behind: two thrusters, a fin over each, and a lit spine.
void add_back(Tailor& tailor) {
    const Solid thruster = lathe(
        {{0.0f, 0.0f}, {0.02f, 0.035f}, {0.12f, 0.05f}, {0.2f, 0.04f, seam}, {0.215f, 0.043f}, {0.2f, 0.0f}},
        8, shell);
    tailor.add_pair(placed(thruster, frame_along({0.075f, 1.37f, -0.11f}, {0.1f, 1.2f, -0.19f}, folk::ahead)),
                    folk::on_chest, fine);
    const Solid fin = slab({{0.0f, 0.0f}, {-0.1f, 0.0f}, {-0.2f, 0.16f}, {-0.02f, 0.08f}}, 0.007f, shell);
    tailor.add_pair(placed(fin, {{0.09f, 1.3f, -0.1f}, look_rotation(-18.0f, 0.0f, -22.0f)}), folk::on_chest,
                    fine);
    for (const auto& [y, z] :
         {std::pair{1.03f, -0.084f}, {1.09f, -0.088f}, {1.17f, -0.108f}, {1.24f, -0.124f}, {1.31f, -0.124f}})
        tailor.add(box({0.0f, y, z}, {0.011f, 0.02f, 0.008f}, seam), folk::on_trunk, fine);
}

void add_helmet(Tailor& tailor) {
    Solid helmet = faceted(tailor, {{{1.475f, {}, 0.06f, fine, shell},
                                     {1.49f, {0.042f, 0.06f}, 0.045f},
                                     {1.55f, {0.078f, 0.105f}, 0.02f},
                                     {1.595f, {0.088f, 0.122f}, 0.012f, fine, seam},
                                     {1.628f, {0.09f, 0.13f}, 0.006f, fine, shell},
                                     {1.69f, {0.078f, 0.122f}, -0.014f},
                                     {1.73f, {0.044f, 0.08f}, -0.026f},
                                     {1.742f, {}, -0.03f}},
                                    12});
    // The band of light is a visor, and goes only half way round.
    for (Solid::Face& face : helmet.faces) {
        if (helmet.area_normal(face).z < 0.0f) face.material = shell;
    }
    tailor.add(std::move(helmet), folk::on_head, fine);
    tailor.add(slab({{0.05f, 1.72f}, {-0.04f, 1.752f}, {-0.17f, 1.71f}, {-0.12f, 1.62f}}, 0.006f, seam),
               folk::on_head, fine);
    tailor.add_pair(
        placed(slab({{0.03f, 1.56f}, {0.03f, 1.63f}, {-0.17f, 1.7f}, {-0.05f, 1.57f}}, 0.008f, shell),
               {folk::leftward * 0.09f}),
        folk::on_head, fine);
}

void add_arm_pair(Tailor& tailor) {
    const Form arm{{{0.86f, {0.024f, 0.026f}, 0.0f, fine, core},
                    {0.885f, {0.036f, 0.038f}, 0.0f, fine, seam},
                    {0.905f, {0.038f, 0.04f}, 0.0f, fine, shell},
                    {1.01f, {0.052f, 0.056f}},
                    {1.06f, {0.046f, 0.052f}, -0.004f, fine, core},
                    {1.07f, {0.033f, 0.035f}},
                    {1.115f, {0.034f, 0.036f}},
                    {1.2f, {0.046f, 0.052f}},
                    {1.25f, {0.044f, 0.048f}},
                    {1.245f, {0.062f, 0.07f}, 0.0f, fine, seam},
                    {1.262f, {0.066f, 0.074f}, 0.0f, fine, shell},
                    {1.34f, {0.078f, 0.084f}},
                    {1.395f, {0.054f, 0.062f}},
                    {1.412f, {}}},
                   8};
    tailor.add_pair(folk::along_limb(faceted(tailor, arm), kin::upper_arm), folk::on_arm, fine);
    const Form hand{{{0.72f, {}, 0.0f, fine, shell},
                     {0.73f, {0.012f, 0.034f}},
                     {0.785f, {0.02f, 0.044f}},
                     {0.83f, {0.024f, 0.042f}},
                     {0.87f, {0.02f, 0.024f}}},
                    6};
    tailor.add_pair(placed(tailor.loft(hand), {{0.264f, 0.0f, 0.003f}}), folk::on_arm, fine);
}

void add_leg_pair(Tailor& tailor) {
    const Form leg{{{0.1f, {0.03f, 0.034f}, 0.0f, fine, core},
                    {0.135f, {0.042f, 0.046f}, 0.0f, fine, seam},
                    {0.155f, {0.041f, 0.046f}, 0.0f, fine, shell},
                    {0.24f, {0.044f, 0.052f}},
                    {0.37f, {0.06f, 0.076f}, -0.012f},
                    {0.45f, {0.052f, 0.06f}, 0.0f, fine, core},
                    {0.46f, {0.042f, 0.046f}},
                    {0.525f, {0.044f, 0.048f}},
                    {0.535f, {0.056f, 0.062f}, 0.0f, fine, seam},
                    {0.55f, {0.058f, 0.066f}, 0.0f, fine, shell},
                    {0.72f, {0.08f, 0.096f}, 0.004f},
                    {0.82f, {0.08f, 0.092f}, 0.0f, fine, core},
                    {0.92f, {0.056f, 0.07f}}},
                   8};
    tailor.add_pair(folk::along_limb(faceted(tailor, leg), kin::thigh), folk::on_leg, fine);
    const Solid knee =
        slab({{0.05f, 0.4f}, {0.095f, 0.48f}, {0.09f, 0.57f}, {0.05f, 0.5f}}, 0.036f, shell, {0.02f, 0.008f});
    tailor.add_pair(placed(knee, {folk::leftward * 0.088f}), [](glm::vec3) { return Skin{kin::shin}; }, fine);
    const Form boot{{{0.0f, {}, 0.05f, fine, core},
                     {0.0f, {0.044f, 0.125f}, 0.055f, fine, seam},
                     {0.016f, {0.048f, 0.13f}, 0.055f, fine, shell},
                     {0.05f, {0.044f, 0.105f}, 0.036f},
                     {0.115f, {0.034f, 0.046f}, -0.008f}},
                    10,
                    2.3f};
    tailor.add_pair(placed(faceted(tailor, boot), {folk::leftward * 0.09f}), folk::on_leg, fine);
}

// The arm hangs in the bind pose, so the gun points down.
void add_gun(Tailor& tailor) {
    const Transform hand{{-0.264f, 0.8f, 0.0f}};
    const Solid stock = slab({{0.03f, 0.12f},
                              {0.11f, 0.1f},
                              {0.12f, -0.12f},
                              {0.1f, -0.36f},
                              {0.05f, -0.34f},
                              {0.03f, -0.16f},
                              {-0.05f, -0.13f},
                              {-0.04f, -0.08f},
                              {0.03f, -0.07f}},
                             0.022f, shell, {0.008f, 0.008f});
    tailor.add(placed(stock, hand), folk::on_right_hand, fine);
    tailor.add(placed(box({0.0f, -0.26f, 0.08f}, {0.025f, 0.19f, 0.006f}, seam), hand), folk::on_right_hand,
               fine);
}

// It trails from the fist, clear of the legs.
void add_sword(Tailor& tailor) {
    const Transform grip{{-0.264f, 0.78f, 0.0f}, look_rotation(8.0f, 38.0f)};
    tailor.add(placed(box({0.0f, 0.0f, 0.0f}, {0.014f, 0.018f, 0.11f}, shell), grip), folk::on_right_hand,
               fine);
    tailor.add(
        placed(slab({{-0.11f, 0.022f}, {-0.95f, 0.022f}, {-0.82f, -0.026f}, {-0.11f, -0.022f}}, 0.005f, seam),
               grip),
        folk::on_right_hand, fine);
}

mesh::Mesh mesh_made_by(std::initializer_list<void (*)(Tailor&)> steps) {
    std::array<mesh::Mesh, folk::piece_count> pieces;
    Tailor tailor(fine, pieces);
    for (const auto step : steps) step(tailor);
    tailor.finish(folk::Piece{});
    return std::move(pieces.front());
}

}  // namespace

void add_body(Runner& runner) {
    runner.model.materials = {{.name = "core", .colour = glm::vec3(0.3f)},
                              {.name = "shell"},
                              {.name = "seam", .emissive = glm::vec3(1.0f)}};
    runner.model.mesh = mesh_made_by({add_torso, add_back, add_helmet, add_arm_pair, add_leg_pair});
    runner.gun = mesh_made_by({add_gun});
    runner.blade = mesh_made_by({add_sword});
}

}  // namespace swathe::forge::android
