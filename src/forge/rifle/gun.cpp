#include "forge/rifle/gun.hpp"

#include "forge/rifle/rig.hpp"
#include "forge/shape/primitives.hpp"

// The player sees the left side, the top and the rear, so that is where the small details are.
namespace swathe::forge::rifle_parts {
namespace {

constexpr glm::vec3 left{1.0f, 0.0f, 0.0f};

void add_bevelled(Kit& kit, Solid solid) {
    kit.add(std::move(solid), Size::large, edge);
}

// A plate that lies on the left side, with its outer face at `x`.
Solid side_plate(std::vector<glm::vec2> outline, float x, MaterialId material, float thickness = 0.008f) {
    return placed(slab(std::move(outline), thickness / 2, material), {left * (x - thickness / 2)});
}

// A row of raked bars on the left side. `first` is the lower rear corner of the rearmost.
void add_louvres(Kit& kit, glm::vec3 first, glm::vec2 size, int count, MaterialId material) {
    for (int i = 0; i < count; ++i) {
        const glm::vec2 foot{first.z + 2.0f * size.x * static_cast<float>(i), first.y};
        const glm::vec2 top = foot + glm::vec2(0.4f, 1.0f) * size.y;
        const glm::vec2 width{size.x, 0.0f};
        kit.add(side_plate({foot, foot + width, top + width, top}, first.x, material, 0.003f));
    }
}

void add_screw(Kit& kit, glm::vec3 position) {
    const Solid head = lathe({{-0.002f, 0.0048f}, {0.002f, 0.004f, rubber}, {0.0005f, 0.0f}}, 6, steel);
    kit.add(placed(head, frame_along(position, position + left, up)));
}

void add_receiver(Kit& kit) {
    kit.mount(receiver);
    const Solid frame = slab({{-0.10f, -0.012f},
                              {-0.10f, 0.045f},
                              {-0.055f, 0.105f},
                              {0.035f, 0.105f},
                              {0.05f, 0.022f},
                              {0.205f, 0.022f},
                              {0.22f, 0.105f},
                              {0.262f, 0.105f},
                              {0.262f, -0.012f},
                              {0.22f, -0.045f},
                              {0.10f, -0.045f},
                              {0.075f, -0.012f}},
                             0.04f, gunmetal, {0.007f, 0.006f});
    add_bevelled(kit, frame);
    const Solid cheek = side_plate({{-0.088f, 0.03f},
                                    {-0.088f, 0.042f},
                                    {-0.054f, 0.088f},
                                    {0.024f, 0.088f},
                                    {0.033f, 0.045f},
                                    {-0.01f, 0.045f},
                                    {-0.025f, 0.03f}},
                                   0.048f, ceramic, 0.012f);
    kit.add_pair(cheek, Size::large, edge);
    const Solid trim = side_plate({{-0.088f, 0.0f},
                                   {-0.088f, 0.025f},
                                   {-0.023f, 0.025f},
                                   {-0.008f, 0.04f},
                                   {0.034f, 0.04f},
                                   {0.042f, 0.0f}},
                                  0.045f, paint);
    add_bevelled(kit, trim);
    add_louvres(kit, {0.0487f, 0.057f, -0.04f}, {0.006f, 0.02f}, 4, rubber);
    add_louvres(kit, {0.0457f, 0.012f, -0.005f}, {0.005f, 0.014f}, 3, ceramic);
    const Solid well = side_plate(
        {{0.085f, 0.008f}, {0.245f, 0.008f}, {0.245f, -0.01f}, {0.215f, -0.034f}, {0.108f, -0.034f}}, 0.046f,
        gunmetal);
    add_bevelled(kit, recessed(well, left, 0.008f, 0.003f, rubber));
    add_louvres(kit, {0.045f, -0.02f, 0.118f}, {0.009f, 0.015f}, 5, cell);
    for (const glm::vec3 position : {glm::vec3(0.048f, 0.042f, -0.07f), glm::vec3(0.045f, 0.012f, -0.075f),
                                     glm::vec3(0.04f, 0.035f, 0.238f)}) {
        add_screw(kit, position);
    }
}

void add_stock(Kit& kit) {
    kit.mount(receiver);
    const Solid stock =
        slab({{-0.28f, -0.07f}, {-0.28f, 0.025f}, {-0.09f, 0.03f}, {-0.09f, -0.008f}, {-0.19f, -0.02f}},
             0.026f, rubber, {0.008f, 0.008f});
    add_bevelled(kit, stock);
    const Solid comb = slab({{-0.26f, 0.01f}, {-0.26f, 0.04f}, {-0.125f, 0.04f}, {-0.11f, 0.01f}}, 0.031f,
                            gunmetal, {0.01f, 0.008f});
    add_bevelled(kit, comb);
}

// It shows the charge, on the slope that faces the player.
void add_gauge(Kit& kit) {
    kit.mount(receiver, frame_along({0.0f, 0.073f, -0.079f}, {0.0f, 0.133f, -0.034f}, up));
    add_bevelled(kit, recessed(box({}, {0.028f, 0.005f, 0.027f}, gunmetal), up, 0.004f, 0.002f, rubber));
    for (const float row : {0.0f, 1.0f, 2.0f, 3.0f}) {
        kit.add(box({0.006f - 0.002f * row, 0.003f, 0.01f * row - 0.015f},
                    {0.012f + 0.002f * row, 0.001f, 0.0026f}, row < 3.0f ? cell : cyan));
    }
}

// The power cell lies bare in a gap in the receiver, inside a cage of coils.
void add_chamber(Kit& kit) {
    kit.mount(receiver, {{0.0f, bore_height + 0.002f, 0.0f}});
    const Solid chamber = lathe({{0.03f, 0.041f},
                                 {0.062f, 0.041f},
                                 {0.066f, 0.035f, cell},
                                 {0.194f, 0.035f, steel},
                                 {0.198f, 0.041f},
                                 {0.23f, 0.041f}},
                                12, steel);
    kit.add(chamber);
    for (const float roll : {-20.0f, 10.0f, 40.0f}) {
        kit.add(placed(box({0.035f, 0.0f, 0.13f}, {0.001f, 0.0016f, 0.064f}, cyan),
                       {.rotation = look_rotation(0, 0, roll)}));
    }
    for (const float z : {0.095f, 0.13f, 0.165f}) {
        kit.add(lathe({{z - 0.004f, 0.039f}, {z + 0.004f, 0.039f}}, 12, gunmetal));
    }
    kit.mount(receiver);
    const Solid rod = tube({{{0.04f, 0.012f, 0.03f}, glm::vec2(0.005f)},
                            {{0.052f, 0.017f, 0.06f}, glm::vec2(0.005f)},
                            {{0.052f, 0.017f, 0.2f}, glm::vec2(0.005f)},
                            {{0.036f, 0.02f, 0.235f}, glm::vec2(0.005f)}},
                           6, steel);
    kit.add(rod);
}

void add_top(Kit& kit) {
    kit.mount(receiver);
    const Solid cowl =
        slab({{-0.046f, 0.092f}, {-0.025f, 0.128f}, {0.075f, 0.128f}, {0.095f, 0.118f}, {0.095f, 0.092f}},
             0.045f, ceramic, {0.018f, 0.011f});
    add_bevelled(kit, cowl);
    // Its rear slope fills the view under the sight.
    const Transform slope = frame_along({0.0f, 0.113f, -0.0337f}, {0.0f, 0.149f, -0.0127f}, up);
    kit.add(placed(box({}, {0.02f, 0.0008f, 0.009f}, rubber), slope));
    kit.add_pair(placed(box({0.009f, 0.0008f, 0.0f}, {0.007f, 0.0004f, 0.0014f}, cell), slope));
    const Solid cover = slab({{0.098f, 0.094f}, {0.098f, 0.118f}, {0.268f, 0.118f}, {0.268f, 0.094f}}, 0.04f,
                             gunmetal, {0.014f, 0.007f});
    add_bevelled(kit, cover);
    kit.add_pair(box({0.02f, 0.118f, 0.18f}, {0.0015f, 0.001f, 0.07f}, cyan));
    const Solid rail =
        slab({{-0.028f, 0.12f}, {-0.016f, 0.134f}, {0.25f, 0.128f}, {0.26f, 0.11f}}, 0.012f, rubber);
    add_bevelled(kit, rail);
    for (int i = 0; i < 7; ++i) {
        const auto step = static_cast<float>(i);
        kit.add(
            box({0.0f, 0.131f - 0.0004f * step, 0.1f + 0.022f * step}, {0.014f, 0.003f, 0.006f}, gunmetal));
    }
}

// A reflex sight: a thin hood round a projected dot, high enough to look over all the rest.
void add_sight(Kit& kit) {
    kit.mount(receiver, {sight_dot});
    const Solid base = slab({{-0.05f, -0.046f},
                             {-0.04f, -0.033f},
                             {-0.012f, -0.033f},
                             {-0.006f, -0.027f},
                             {0.014f, -0.027f},
                             {0.022f, -0.046f}},
                            0.021f, gunmetal, {0.004f, 0.003f});
    add_bevelled(kit, base);
    kit.add(box({0.0f, -0.033f, -0.026f}, {0.005f, 0.0012f, 0.004f}, cyan));

    const std::vector<glm::vec2> window{
        {0.0f, 0.019f}, {0.017f, 0.019f}, {0.026f, 0.009f}, {0.026f, -0.014f}, {0.016f, -0.03f}};
    for (std::size_t i = 1; i < window.size(); ++i) {
        const glm::vec3 from{window[i - 1], 0.003f};
        const glm::vec3 to{window[i], 0.003f};
        const float half_length = 0.5f * glm::distance(from, to);
        const Solid bar = box({0.0f, 0.0f, half_length}, {0.0015f, 0.008f, half_length + 0.0007f}, gunmetal);
        kit.add_pair(placed(bar, frame_along(from, to, {0.0f, 0.0f, 1.0f})));
    }
    kit.add_pair(box({0.026f, -0.002f, -0.005f}, {0.0007f, 0.008f, 0.0005f}, cell));

    kit.add(lathe({{0.0f, 0.0008f}, {0.0002f, 0.0008f}}, 8, plasma));
    kit.add_pair(box({0.0125f, 0.0f, 0.0f}, {0.0035f, 0.00025f, 0.0001f}, cyan));
    kit.add(box({0.0f, -0.0125f, 0.0f}, {0.00025f, 0.0035f, 0.0001f}, cyan));
}

// Two jaws with the barrel glowing between them.
void add_shroud(Kit& kit) {
    kit.mount(receiver);
    const Solid upper_jaw = slab({{0.272f, 0.07f},
                                  {0.272f, 0.122f},
                                  {0.44f, 0.122f},
                                  {0.55f, 0.096f},
                                  {0.55f, 0.078f},
                                  {0.40f, 0.078f},
                                  {0.385f, 0.07f}},
                                 0.043f, ceramic, {0.014f, 0.006f});
    add_bevelled(kit, upper_jaw);
    const Solid lower_jaw =
        slab({{0.266f, 0.038f}, {0.55f, 0.034f}, {0.55f, 0.016f}, {0.48f, -0.016f}, {0.266f, -0.016f}},
             0.043f, gunmetal, {0.012f, 0.007f});
    add_bevelled(kit, lower_jaw);
    const Solid trim =
        side_plate({{0.41f, 0.024f}, {0.535f, 0.024f}, {0.478f, -0.005f}, {0.43f, -0.005f}}, 0.047f, paint);
    add_bevelled(kit, trim);
    add_louvres(kit, {0.0437f, 0.087f, 0.42f}, {0.012f, 0.014f}, 3, rubber);
    for (const float z : {0.31f, 0.37f, 0.43f, 0.49f}) {
        kit.add(placed(lathe({{z - 0.007f, 0.031f}, {z + 0.007f, 0.031f}}, 8, steel), {up * bore_height}));
    }

    const Solid flap =
        slab({{-0.06f, -0.003f}, {-0.05f, 0.003f}, {0.06f, 0.003f}, {0.07f, -0.003f}}, 0.016f, paint);
    const Solid hung = placed(flap, {{0.014f, -0.003f, 0.0f}, look_rotation(0.0f, 0.0f, -14.0f)});
    kit.add_pair(box({0.024f, 0.1215f, 0.355f}, {0.006f, 0.001f, 0.05f}, cyan));
    kit.mount(left_flap, {at(left_flap)});
    add_bevelled(kit, hung);
    kit.mount(right_flap, {at(right_flap)});
    add_bevelled(kit, mirrored(hung));
}

void add_barrel(Kit& kit) {
    kit.mount(barrel, {up * bore_height});
    kit.add(lathe({{0.25f, 0.026f}, {0.52f, 0.024f, steel}, {0.525f, 0.017f}, {0.6f, 0.017f}}, 8, cell));
    kit.add(box({0.024f, 0.0f, 0.39f}, {0.002f, 0.003f, 0.125f}, cyan));
    const Solid brake = slab({{0.59f, -0.024f},
                              {0.59f, 0.024f},
                              {muzzle.z - 0.01f, 0.024f},
                              {muzzle.z, 0.012f},
                              {muzzle.z, -0.012f},
                              {muzzle.z - 0.01f, -0.024f}},
                             0.034f, gunmetal, {0.009f, 0.007f});
    add_bevelled(kit, recessed(brake, {0.0f, 0.0f, 1.0f}, 0.005f, 0.01f, cyan));
    add_louvres(kit, {0.0347f, -0.01f, 0.606f}, {0.011f, 0.02f}, 3, cell);
}

void add_grips(Kit& kit) {
    add_handle(kit, receiver, pistol_grip());
    add_handle(kit, receiver, fore_grip());
    kit.mount(receiver);
    const Solid guard = slab({{0.07f, -0.01f},
                              {0.08f, -0.01f},
                              {0.072f, -0.05f},
                              {0.02f, -0.054f},
                              {0.02f, -0.049f},
                              {0.066f, -0.045f}},
                             0.007f, gunmetal);
    kit.add(guard);
}

void add_moving_parts(Kit& kit, Mounting mounting) {
    kit.mount(magazine);
    Solid body =
        slab({{0.115f, -0.03f}, {0.2f, -0.03f}, {0.23f, -0.19f}, {0.15f, -0.205f}}, 0.024f, gunmetal);
    if (mounting == Mounting::yoke) body = recessed(body, -left, 0.03f, 0.003f, cell);
    add_bevelled(
        kit, recessed(recessed(body, left, 0.03f, 0.003f, cell), {0.0f, 0.0f, -1.0f}, 0.019f, 0.002f, cell));
    const Solid base_plate =
        slab({{0.142f, -0.195f}, {0.234f, -0.178f}, {0.24f, -0.2f}, {0.15f, -0.218f}}, 0.028f, ceramic);
    add_bevelled(kit, base_plate);

    kit.add(box({0.0f, -0.027f, 0.157f}, {0.014f, 0.004f, 0.032f}, cyan));

    kit.mount(bolt, {at(bolt)});
    kit.add(box({-0.01f, 0.004f, 0.0f}, {0.006f, 0.005f, 0.03f}, steel));
    const Solid handle = slab({{-0.008f, -0.002f}, {-0.008f, 0.01f}, {0.01f, 0.01f}, {0.016f, -0.002f}},
                              0.016f, steel, {0.004f, 0.002f});
    add_bevelled(kit, placed(handle, {left * 0.006f}));
}

}  // namespace

void add_gun(Kit& kit, Mounting mounting) {
    add_receiver(kit);
    if (mounting == Mounting::handles) add_stock(kit);
    add_gauge(kit);
    add_chamber(kit);
    add_top(kit);
    add_sight(kit);
    add_shroud(kit);
    add_barrel(kit);
    if (mounting == Mounting::handles) add_grips(kit);
    add_moving_parts(kit, mounting);
}

}  // namespace swathe::forge::rifle_parts
