#include "city/ground/edgings.hpp"

#include "city/ground/forms.hpp"
#include "city/ground/lines.hpp"

namespace swathe::city::ground {
namespace {

struct KerbShape {
    float width, height;  // m
};

// Only the folds that a straight stone would visibly bridge or sink into.
geo::Line kerb_line(const Relief& relief, std::span<const glm::vec2> border) {
    constexpr float tolerance = 0.025f;  // m
    geo::Line line{border.front()};
    for (std::size_t i = 1; i < border.size(); ++i) {
        geo::Line section = relief.creased(border.subspan(i - 1, 2));
        for (glm::vec2& point : section) point = {glm::distance(border[i - 1], point), relief.height(point)};
        section = simplified(section, tolerance);
        for (std::size_t fold = 1; fold + 1 < section.size(); ++fold)
            line.push_back(border[i - 1] + heading(border[i - 1], border[i]) * section[fold].x);
        line.push_back(border[i]);
    }
    return line;
}

// Its face is on the line and looks right. Its top slopes down to the left, since the pavement is no higher
// than the road.
void add_kerb(const Survey& survey, std::span<const glm::vec2> border, KerbShape shape, Plots& plots) {
    constexpr Paint stone{Finish::concrete, {0.58f, 0.56f, 0.53f}};
    const geo::Line line = kerb_line(survey.relief, border);
    const geo::Line mitres = mitres_of(line);
    for (std::size_t i = 1; i < line.size(); ++i) {
        const auto indoors = [&](float share) {
            return survey.building_within(0.0f, glm::mix(line[i - 1], line[i], share));
        };
        if (!survey.is_near(line[i]) || (indoors(0.0f) && indoors(0.5f) && indoors(1.0f))) continue;
        const auto edge = [&](float left, float lift) {
            return Edge{survey.relief.on_ground(line[i - 1] - mitres[i - 1] * left, lift),
                        survey.relief.on_ground(line[i] - mitres[i] * left, lift)};
        };
        Draft& draft = plots.at(box_between(line[i - 1], line[i]), {"kerb", {.nocollide = true}});
        const Edge foot = edge(0.0f, 0.0f);
        add_band(draft, stone, foot.lifted(-0.03f), foot.lifted(shape.height), 0.35f);
        add_band(draft, stone, foot.lifted(shape.height), edge(shape.width, 0.01f));
    }
}

std::optional<KerbShape> kerb_between(const Coat& inside, const Coat& outside) {
    if (inside.kerbed &&
        (outside.use == Use::footway || outside.surface == Surface::yard || outside.surface == Surface::lawn))
        return KerbShape{0.3f, 0.09f};
    const bool basin = inside.surface == Surface::pool ||
                       (inside.surface == Surface::pond && outside.surface > Surface::yard);
    const bool quay = inside.use == Use::water && outside.use != Use::water &&
                      outside.surface >= Surface::yard && outside.surface != Surface::sand &&
                      outside.surface != Surface::rock && outside.surface != Surface::planks;
    if (quay) return KerbShape{0.7f, 0.12f};
    if (basin && outside.use != Use::water && outside.surface != Surface::pool &&
        outside.surface != Surface::pond)
        return KerbShape{0.55f, 0.16f};
    return std::nullopt;
}

struct Bank {
    Paint paint;
    float run = 0.0f;  // m out into the water
};

Bank bank_of(const Coat& land, float height) {
    constexpr float tallest_slope = 3.5f;  // m
    if (land.surface == Surface::sand) return {paint_of(Surface::sand), 8.0f};
    if (land.surface == Surface::planks) return {{Finish::planks, {0.2f, 0.15f, 0.11f}}};
    if (land.surface == Surface::rock) return {paint_of(Surface::rock), 1.5f};
    if (land.surface >= Surface::yard) return {{Finish::masonry, {0.44f, 0.40f, 0.35f}}};
    return height > tallest_slope ? Bank{paint_of(Surface::rock), 2.0f} : Bank{paint_of(land.surface), 2.2f};
}

// With the water on its right. Where the left is water too, the step between them is a weir.
void add_bank(const Survey& survey, const Border& shore, const Mosaic& mosaic, Plots& plots) {
    constexpr float sunk = 0.3f;  // m under the surface
    const Relief& relief = survey.relief;
    const Body& body = survey.waters.bodies[shore.right.body];
    const Body* above = shore.left.use == Use::water ? &survey.waters.bodies[shore.left.body] : nullptr;
    const geo::Line line = relief.creased(shore.line);
    const geo::Line mitres = mitres_of(line);
    std::vector<Bank> banks(line.size() - 1, {paint_of(Surface::deep_water)});
    for (std::size_t i = 0; above == nullptr && i < banks.size(); ++i) {
        const glm::vec2 ashore =
            0.5f * (line[i] + line[i + 1]) - 0.05f * geo::to_the_right(heading(line[i], line[i + 1]));
        banks[i] = bank_of(mosaic.coat_at(ashore), relief.height(ashore) - body.surface(relief, ashore));
    }
    const auto top = [&](std::size_t i) {
        return above != nullptr ? geo::raised(line[i], above->surface(relief, line[i]))
                                : relief.on_ground(line[i]);
    };
    const auto foot = [&](std::size_t i) {
        const float run = std::min(banks[i > 0 ? i - 1 : 0].run, banks[std::min(i, banks.size() - 1)].run);
        return geo::raised(relief.kept_in(line[i] + mitres[i] * run), body.surface(relief, line[i]) - sunk);
    };
    for (std::size_t i = 0; i < banks.size(); ++i) {
        if (top(i).y < foot(i).y + sunk + 0.01f) continue;
        const PartKind kind = above != nullptr ? PartKind{"weir", {.nocollide = true}} : PartKind{"bank"};
        add_band(plots.at(box_between(line[i], line[i + 1]), kind), banks[i].paint, {foot(i), foot(i + 1)},
                 {top(i), top(i + 1)}, 0.45f);
    }
}

// Calls `use` with the border running each way.
void both_ways(std::span<const Border> borders, FunctionRef<void(const Border&)> use) {
    for (const Border& border : borders) {
        use(border);
        use({{border.line.rbegin(), border.line.rend()}, border.right, border.left});
    }
}

}  // namespace

void add_kerbs(const Survey& survey, std::span<const Border> borders, Plots& plots) {
    both_ways(borders, [&](const Border& border) {
        const std::optional<KerbShape> shape = kerb_between(border.right, border.left);
        if (shape && geo::length_of(border.line) > 0.1f) add_kerb(survey, border.line, *shape, plots);
    });
}

void add_banks(const Survey& survey, std::span<const Border> shores, const Mosaic& mosaic, Plots& plots) {
    both_ways(shores, [&](const Border& shore) {
        if (shore.right.use == Use::water) add_bank(survey, shore, mosaic, plots);
    });
}

}  // namespace swathe::city::ground
