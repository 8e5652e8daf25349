#include <doctest/doctest.h>

#include "forge/town/finish.hpp"

using namespace swathe;
using forge::Finish;

namespace {

const forge::TownLooks& shared_looks() {
    static const forge::TownLooks looks = forge::town_looks();
    return looks;
}

// How much a column, or a row, differs from the one before it.
int step_into(const Image& image, int line, bool rows) {
    const int lines = rows ? image.height : image.width;
    int sum = 0;
    for (int i = 0; i < (rows ? image.width : image.height); ++i) {
        const auto green = [&](int at) { return int{(rows ? image.at(i, at) : image.at(at, i)).g}; };
        sum += std::abs(green(line) - green((line + lines - 1) % lines));
    }
    return sum;
}

}  // namespace

TEST_CASE("each finish of a town is known by its material's name, even with a number from Blender") {
    REQUIRE(shared_looks().materials.size() == forge::finish_count);
    for (std::size_t i = 0; i < forge::finish_count; ++i) {
        CHECK(forge::finish_named(shared_looks().materials[i].name) == static_cast<Finish>(i));
        CHECK(forge::finish_named(shared_looks().materials[i].name + ".001") == static_cast<Finish>(i));
    }
    CHECK_FALSE(forge::finish_named("brick"));
}

TEST_CASE("a town's textures tile: none changes much more across its edge than it does inside") {
    for (const mesh::Material& material : shared_looks().materials) {
        for (const int texture : {material.colour_texture, material.normal_texture}) {
            const Image& image = shared_looks().textures.at(texture);
            for (const bool rows : {false, true}) {
                int inside = 0;
                for (int line = 1; line < std::min(image.height, 260); ++line)
                    inside = std::max(inside, step_into(image, line, rows));
                INFO(material.name);
                CHECK(step_into(image, 0, rows) <= inside * 3 / 2);
            }
        }
    }
}

TEST_CASE("about a third of a front's windows are lit, and its glass takes no tint") {
    for (int finish = 0; forge::has_storeys(static_cast<Finish>(finish)); ++finish) {
        const mesh::Material& material = shared_looks().materials[finish];
        const Image& colour = shared_looks().textures[material.colour_texture];
        const Image& glow = shared_looks().textures[material.emissive_texture];
        int lit = 0;
        for (int window = 0; window < 16; ++window) {
            const auto texel = [window](const Image& image, glm::vec2 within) {
                const glm::ivec2 place((glm::vec2(window % 4, window / 4) + within) * 0.25f *
                                       static_cast<float>(image.width));
                return image.at(place.x, place.y);
            };
            constexpr glm::vec2 in_a_pane{0.465f, 0.4f};
            CHECK(texel(glow, in_a_pane).a > 200);
            CHECK(texel(colour, in_a_pane).a == 0);
            CHECK(texel(colour, {0.1f, 0.9f}).a > 100);
            lit += texel(glow, in_a_pane).g > 30 ? 1 : 0;
        }
        CHECK(lit >= 4);
        CHECK(lit <= 6);
    }
}
