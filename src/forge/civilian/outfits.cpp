// The three outfits, each from the neck to the soles.

#include "forge/civilian/tailor.hpp"
#include "forge/shape/primitives.hpp"

namespace swathe::forge::folk {
namespace {

void add_hands(Tailor& tailor) {
    const bool fingered = tailor.level() == fine;
    Form palm{{{0.775f, {}, 0.0f, fine, paint::skin},
               {0.779f, {0.014f, 0.04f}, 0.0f, plain},
               {0.8f, {0.02f, 0.044f}, 0.0f, coarse},
               {0.84f, {0.022f, 0.038f}, 0.0f, fine},
               {0.885f, {0.02f, 0.025f}, 0.0f, coarse, {}, 0.6f}},
              8};
    if (!fingered) palm.sections.front() = {0.72f, {}, 0.0f, coarse, paint::skin};
    if (tailor.level() <= coarse)
        tailor.add_pair(placed(tailor.loft(palm), {{0.264f, 0.0f, 0.003f}}), on_arm, coarse);
    for (const auto& [z, length] :
         {std::pair{0.033f, 0.068f}, {0.013f, 0.075f}, {-0.007f, 0.07f}, {-0.026f, 0.056f}}) {
        const glm::vec3 knuckle{0.266f, 0.795f, z};
        const glm::vec3 tip{0.252f, 0.785f - length, z * 1.1f};
        tailor.add_pair(tube({{knuckle, glm::vec2(0.0135f)},
                              {glm::mix(knuckle, tip, 0.5f) + leftward * 0.006f, glm::vec2(0.0125f)},
                              {glm::mix(knuckle, tip, 0.92f), glm::vec2(0.0105f)},
                              {tip}},
                             5, paint::skin),
                        on_arm, fine);
    }
    tailor.add_pair(
        tube({{{0.258f, 0.85f, 0.022f}, glm::vec2(0.017f)},
              {{0.249f, 0.818f, 0.052f}, glm::vec2(0.0145f)},
              {{0.243f, 0.79f, 0.062f}, glm::vec2(0.0115f)},
              {{0.241f, 0.781f, 0.064f}}},
             5, paint::skin),
        [](glm::vec3) { return Skin{kin::hand}; }, fine);
}

// `girth` is beside that of a coat's sleeves.
void add_arms(Tailor& tailor, float girth, MaterialId cuff) {
    Form sleeve{{{0.88f, {}, 0.0f, coarse, cuff, 0.2f},
                 {0.872f, {0.04f, 0.043f}, 0.0f, crude, {}, 0.75f},
                 {0.915f, {0.043f, 0.046f}, 0.0f, plain, paint::coat, 0.75f},
                 {0.925f, {0.044f, 0.048f}},
                 {1.04f, {0.051f, 0.055f}},
                 {1.09f, {0.051f, 0.056f}, 0.0f, coarse, {}, 0.88f},
                 {1.14f, {0.053f, 0.058f}},
                 {1.27f, {0.058f, 0.064f}, 0.0f, plain},
                 {1.325f, {0.06f, 0.065f}, 0.0f, crude},
                 {1.365f, {0.058f, 0.058f}, 0.0f, plain},
                 {1.388f, {0.045f, 0.042f}},
                 {1.398f, {}, 0.0f, coarse}},
                10};
    for (Section& section : sleeve.sections) section.radius *= girth;
    Solid arm = along_limb(tailor.loft(sleeve), kin::upper_arm);
    // Its top curves in to the slope of the shoulder.
    for (Solid::Point& point : arm.points)
        point.position.x -= 5.0f * square(std::max(point.position.y - 1.29f, 0.0f));
    tailor.add_pair(std::move(arm), on_arm, crude);
    add_hands(tailor);
}

void add_shoes(Tailor& tailor, MaterialId upper, MaterialId sole) {
    const Form shoe{{{0.0f, {}, 0.05f, coarse, sole, 0.5f},
                     {0.0f, {0.049f, 0.125f}, 0.055f, coarse},
                     {0.02f, {0.051f, 0.128f}, 0.055f, plain, upper},
                     {0.05f, {0.047f, 0.116f}, 0.048f, fine},
                     {0.072f, {0.043f, 0.08f}, 0.016f, plain},
                     {0.125f, {0.036f, 0.044f}, -0.008f, coarse, {}, 0.6f}},
                    12,
                    2.5f};
    if (tailor.level() <= coarse)
        tailor.add_pair(placed(tailor.loft(shoe), {leftward * rig.at(kin::foot).x}), on_leg, coarse);
}

void add_legs(Tailor& tailor, Form leg) {
    // With no shoes left, the leg reaches the ground.
    if (tailor.level() == crude) std::ranges::find(leg.sections, crude, &Section::until)->y = 0.0f;
    tailor.add_pair(along_limb(tailor.loft(leg), kin::thigh), on_leg, crude);
}

// What a hem hides is slimmer, and in its shade.
void add_trousers(Tailor& tailor, bool under_hem) {
    Form leg{{{0.11f, {}, 0.0f, fine, paint::trousers, 0.2f},
              {0.095f, {0.053f, 0.06f}, 0.002f, crude},
              {0.14f, {0.054f, 0.061f}, 0.002f},
              {0.142f, {0.049f, 0.056f}, 0.0f, fine, {}, 0.7f},
              {0.33f, {0.058f, 0.066f}, -0.004f},
              {0.43f, {0.06f, 0.066f}, 0.0f, plain},
              {0.49f, {0.062f, 0.068f}, 0.0f, crude},
              {0.55f, {0.066f, 0.072f}, 0.0f, plain, {}, under_hem ? 0.6f : 1.0f}},
             10};
    if (under_hem) {
        leg.sections.push_back({0.78f, {0.05f, 0.06f}, 0.0f, crude, {}, 0.2f});
    } else {
        leg.sections.insert(leg.sections.end(), {{0.74f, {0.08f, 0.088f}},
                                                 {0.82f, {0.088f, 0.098f}, 0.0f, plain},
                                                 {0.93f, {0.072f, 0.098f}, 0.0f, crude, {}, 0.75f}});
    }
    add_legs(tailor, std::move(leg));
}

// From afar the outfit brings its own head, so that a person is one instance.
void add_crude_head(Tailor& tailor) {
    if (tailor.level() < crude) return;
    Solid head = tailor.loft({{{1.38f, {0.06f, 0.06f}, 0.0f, crude, paint::skin},
                               {1.62f, {0.12f, 0.125f}, 0.0f, crude, paint::hair},
                               {1.72f, {0.09f, 0.1f}, 0.0f, crude},
                               {1.75f, {}, 0.0f, crude}},
                              12});
    for (Solid::Face& face : head.faces) {
        if (head.area_normal(face).z < 0.0f) face.material = paint::hair;
    }
    tailor.add(std::move(head), on_head, crude);
}

void add_buttons(Tailor& tailor, const Form& trunk, float x, std::initializer_list<float> heights) {
    for (const float y : heights)
        tailor.add(patch_on(trunk, tailor.oval({x, y}, glm::vec2(0.011f), 7), {paint::brass, 0.006f}),
                   on_trunk, fine);
}

// A band round the neck, which dips to a point in front.
void add_collar(Tailor& tailor, MaterialId material) {
    if (tailor.level() > plain) return;
    Solid collar = tailor.loft({{{1.385f, {0.088f, 0.086f}, -0.008f, plain, material, 0.8f},
                                 {1.445f, {0.066f, 0.068f}, -0.012f, plain},
                                 {1.42f, {0.04f, 0.04f}, -0.01f, plain, {}, 0.3f}},
                                14});
    for (Solid::Point& point : collar.points) point.position.y -= 0.32f * std::max(point.position.z, 0.0f);
    tailor.add(collar, on_trunk, plain);
}

void add_overcoat(Tailor& tailor) {
    const Form trunk = with_chest({{0.8f, {}, 0.0f, coarse, paint::coat, 0.1f},
                                   {0.55f, {0.2f, 0.152f}, 0.0f, fine, {}, 0.3f},
                                   {0.54f, {0.212f, 0.165f}, 0.0f, crude, {}, 0.85f},
                                   {0.7f, {0.198f, 0.152f}},
                                   {0.83f, {0.184f, 0.14f}, 0.0f, plain},
                                   {0.93f, {0.17f, 0.13f}, 0.0f, plain},
                                   {1.015f, {0.146f, 0.112f}, 0.002f, fine, {}, 0.7f},
                                   {1.016f, {0.152f, 0.118f}, 0.002f, crude, paint::leather},
                                   {1.058f, {0.151f, 0.117f}, 0.002f, plain, paint::coat},
                                   {1.059f, {0.145f, 0.111f}, 0.002f, fine, {}, 0.7f},
                                   {1.14f, {0.156f, 0.12f}, 0.005f}});
    tailor.add(tailor.loft(trunk), on_hem, crude);
    tailor.add(patch_on(trunk,
                        {{0.0f, 1.19f},
                         {0.03f, 1.245f},
                         {0.05f, 1.31f},
                         {0.055f, 1.36f},
                         {0.04f, 1.394f},
                         {-0.04f, 1.394f},
                         {-0.055f, 1.36f},
                         {-0.05f, 1.31f},
                         {-0.03f, 1.245f}},
                        {paint::linen, 0.006f}),
               on_trunk, plain);
    tailor.add(patch_on(trunk,
                        {{0.0f, 1.2f},
                         {0.02f, 1.245f},
                         {0.015f, 1.31f},
                         {0.008f, 1.345f},
                         {0.016f, 1.37f},
                         {-0.016f, 1.37f},
                         {-0.008f, 1.345f},
                         {-0.015f, 1.31f},
                         {-0.02f, 1.245f}},
                        {paint::accent, 0.01f}),
               on_trunk, plain);
    tailor.add_pair(patch_on(trunk,
                             {{0.0f, 1.15f},
                              {0.066f, 1.245f},
                              {0.112f, 1.315f},
                              {0.082f, 1.328f},
                              {0.102f, 1.36f},
                              {0.05f, 1.385f},
                              {0.04f, 1.31f},
                              {0.018f, 1.245f}},
                             {paint::coat, 0.002f, 0.013f, 0.72f}),
                    on_trunk, plain);
    tailor.add_pair(patch_on(trunk, {{0.075f, 0.885f}, {0.135f, 0.875f}, {0.135f, 0.912f}, {0.075f, 0.922f}},
                             {paint::coat, 0.002f, 0.008f, 0.7f}),
                    on_trunk, fine);
    tailor.add(patch_on(trunk, {{-0.024f, 1.018f}, {0.024f, 1.018f}, {0.024f, 1.056f}, {-0.024f, 1.056f}},
                        {paint::brass, 0.002f, 0.004f}),
               on_trunk, plain);
    // Where its two fronts part.
    tailor.add(patch_on(trunk,
                        {{-0.022f, 0.541f},
                         {0.022f, 0.541f},
                         {0.011f, 0.7f},
                         {0.004f, 0.83f},
                         {0.003f, 0.93f},
                         {0.0f, 1.01f},
                         {-0.003f, 0.93f},
                         {-0.004f, 0.83f},
                         {-0.011f, 0.7f}},
                        {paint::coat, 0.003f, 0.0f, 0.15f}),
               on_hem, plain);
    for (const float x : {-0.042f, 0.042f}) add_buttons(tailor, trunk, x, {0.96f, 1.095f, 1.155f});
    add_collar(tailor, paint::linen);
    add_arms(tailor, 1.0f, paint::coat);
    add_trousers(tailor, true);
    add_shoes(tailor, paint::leather, paint::ink);
}

void add_jacket(Tailor& tailor) {
    const Form trunk = with_chest({{0.8f, {}, 0.0f, coarse, paint::trousers},
                                   {0.86f, {0.11f, 0.07f}, -0.004f, plain},
                                   {0.905f, {0.13f, 0.09f}, -0.004f, plain, paint::coat, 0.75f},
                                   {0.89f, {0.174f, 0.122f}, 0.0f, crude, {}, 0.55f},
                                   {0.94f, {0.168f, 0.12f}, 0.0f, fine, {}, 0.55f},
                                   {0.955f, {0.176f, 0.129f}, 0.002f, plain},
                                   {1.05f, {0.168f, 0.13f}, 0.004f},
                                   {1.175f, {0.163f, 0.126f}, 0.006f, coarse, paint::accent}});
    tailor.add(tailor.loft(trunk), on_trunk, crude);
    Outline zip;
    for (const float y : {0.892f, 0.955f, 1.05f, 1.175f, 1.245f, 1.31f, 1.36f}) {
        zip.emplace_back(0.005f, y);
        zip.emplace(zip.begin(), -0.005f, y);
    }
    tailor.add(patch_on(trunk, zip, {paint::linen, 0.003f}), on_trunk, plain);
    tailor.add_pair(patch_on(trunk,
                             {{0.04f, 0.975f},
                              {0.085f, 0.975f},
                              {0.128f, 0.975f},
                              {0.128f, 1.015f},
                              {0.085f, 1.085f},
                              {0.04f, 1.085f}},
                             {paint::coat, 0.002f, 0.006f, 0.78f}),
                    on_trunk, fine);
    tailor.add_pair(tube({{trunk.front({0.035f, 1.37f}, 0.012f), glm::vec2(0.004f)},
                          {trunk.front({0.04f, 1.31f}, 0.008f), glm::vec2(0.004f)},
                          {trunk.front({0.038f, 1.255f}, 0.008f), glm::vec2(0.005f)}},
                         4, paint::linen),
                    on_trunk, fine);
    // Its hood, thrown back.
    tailor.add(placed(tailor.ball({}, {0.115f, 0.088f, 0.052f}, paint::accent, 12),
                      {{0.0f, 1.365f, -0.105f}, look_rotation(0.0f, 22.0f)}),
               on_trunk, plain);
    add_collar(tailor, paint::accent);
    add_arms(tailor, 1.04f, paint::accent);
    add_trousers(tailor, false);
    add_shoes(tailor, paint::accent, paint::linen);
}

void add_skirt(Tailor& tailor) {
    const Form trunk = with_chest({{0.98f, {0.12f, 0.09f}, 0.0f, fine, paint::coat, 0.3f},
                                   {0.97f, {0.156f, 0.118f}, 0.0f, crude, {}, 0.85f},
                                   {1.06f, {0.124f, 0.096f}, 0.002f, coarse},
                                   {1.14f, {0.134f, 0.104f}, 0.005f},
                                   {1.2f, {0.151f, 0.122f}, 0.009f, plain}});
    tailor.add(tailor.loft(trunk), on_trunk, crude);
    Solid skirt = tailor.loft({{{0.8f, {}, 0.0f, coarse, paint::accent, 0.1f},
                                {0.555f, {0.225f, 0.195f}, 0.0f, crude, {}, 0.6f},
                                {0.6f, {0.217f, 0.186f}, 0.0f, fine, {}, 0.6f},
                                {0.603f, {0.216f, 0.185f}, 0.0f, fine},
                                {0.83f, {0.178f, 0.14f}, 0.0f, plain},
                                {0.92f, {0.16f, 0.12f}, 0.0f, plain},
                                {1.0f, {0.13f, 0.098f}, 0.0f, crude, {}, 0.55f}},
                               24,
                               2.3f});
    // Pleats. The first point is the lining's tip.
    for (std::size_t i = 1; i < skirt.points.size() && tailor.level() <= plain; i += 2) {
        Solid::Point& point = skirt.points[i];
        const float depth = saturate((0.95f - point.position.y) / 0.3f);
        point.position -= horizontal(point.position) * (0.07f * depth);
        point.shade *= 1.0f - 0.35f * depth;
    }
    tailor.add(skirt, on_hem, crude);
    tailor.add(patch_on(trunk,
                        {{0.0f, 1.245f},
                         {0.042f, 1.31f},
                         {0.055f, 1.36f},
                         {0.04f, 1.394f},
                         {-0.04f, 1.394f},
                         {-0.055f, 1.36f},
                         {-0.042f, 1.31f}},
                        {paint::linen, 0.007f}),
               on_trunk, plain);
    add_buttons(tailor, trunk, 0.0f, {1.01f, 1.075f, 1.14f, 1.205f});
    add_collar(tailor, paint::linen);
    add_arms(tailor, 0.84f, paint::linen);
    add_legs(tailor, {{{0.09f, {0.038f, 0.046f}, 0.0f, crude, paint::leather},
                       {0.16f, {0.039f, 0.044f}},
                       {0.3f, {0.053f, 0.059f}, -0.006f, coarse, paint::trousers},
                       {0.302f, {0.047f, 0.053f}, -0.006f, fine, {}, 0.6f},
                       {0.37f, {0.051f, 0.058f}, -0.008f},
                       {0.44f, {0.045f, 0.049f}, 0.0f, plain},
                       {0.49f, {0.049f, 0.053f}, 0.0f, crude},
                       {0.55f, {0.055f, 0.059f}, 0.0f, plain, {}, 0.65f},
                       {0.78f, {0.05f, 0.06f}, 0.0f, crude, {}, 0.2f}},
                      10});
    add_shoes(tailor, paint::leather, paint::ink);
}

// A flat trapezium, by its left edge's lower and upper ends. It leans back to catch the sky's light.
Solid flat_band(glm::vec2 low, glm::vec2 high, MaterialId material) {
    Solid solid;
    for (const glm::vec2 corner : {glm::vec2(-low.x, low.y), low, high, glm::vec2(-high.x, high.y)})
        solid.add({{corner.x, corner.y, 0.25f - 0.25f * corner.y}});
    solid.faces.push_back({{0, 1, 2, 3}, material});
    return solid;
}

}  // namespace

void add_outfits(Tailor& tailor) {
    for (const auto& [piece, add] : {std::pair{Piece::overcoat, &add_overcoat},
                                     {Piece::jacket, &add_jacket},
                                     {Piece::skirt, &add_skirt}}) {
        add(tailor);
        add_crude_head(tailor);
        tailor.finish(piece);
    }
}

void add_cut_outs(Tailor& tailor) {
    const Binding on_hips = [](glm::vec3) { return Skin{kin::pelvis}; };
    for (const Piece piece : {Piece::overcoat, Piece::jacket, Piece::skirt}) {
        const float hem = piece == Piece::jacket ? 0.9f : 0.55f;
        const float waist = piece == Piece::skirt ? 1.0f : hem;
        tailor.add(flat_band({0.09f, 0.0f}, {0.14f, hem}, paint::trousers), on_hips, flat);
        if (waist > hem) tailor.add(flat_band({0.22f, hem}, {0.15f, waist}, paint::accent), on_hips, flat);
        tailor.add(flat_band({0.22f, waist}, {0.19f, 1.42f}, paint::coat), on_hips, flat);
        tailor.add(flat_band({0.07f, 1.42f}, {0.11f, 1.62f}, paint::skin), on_hips, flat);
        tailor.add(flat_band({0.12f, 1.62f}, {0.08f, 1.75f}, paint::hair), on_hips, flat);
        tailor.finish(piece);
    }
}

}  // namespace swathe::forge::folk
