#include "level/arena/fixtures.hpp"

#include "core/random.hpp"

namespace swathe::level {
namespace {

constexpr int longest_panel = 5;  // blocks
constexpr int shortest_panel = 3;

// How many steps lower the flat ground on that side is. The barrier counts as a drop.
std::optional<int> drop_beside(const Layout& layout, Place at, Toward side) {
    if (!layout.holds(at) || layout[at].ramp || layout[at].fixture || 2 * at.x + 1 >= layout.size())
        return std::nullopt;
    const Place next = at + offset_of(side);
    if (!layout.holds(next)) return 1;
    return layout[next].ramp ? std::nullopt : std::optional(layout[at].height - layout[next].height);
}

void fix_mirrored(Layout& layout, Place at, Fixture fixture) {
    layout[at].fixture = fixture;
    layout[layout.mirror(at)].fixture = {fixture.kind, mirrored(fixture.side)};
}

// How many blocks of that fixture fit in a row from here.
int room_for(const Layout& layout, Place at, Fixture fixture, Place along) {
    const bool inland = layout.holds(at + offset_of(fixture.side));
    if (fixture.kind == Fixture::Kind::pad) return drop_beside(layout, at, fixture.side) == -1 ? 1 : 0;
    if (fixture.kind == Fixture::Kind::climbable)
        return inland && drop_beside(layout, at, fixture.side) == 1 ? 1 : 0;
    int length = 0;
    while (length < longest_panel && drop_beside(layout, at + along * length, fixture.side) == 1 &&
           layout[at + along * length].height == layout[at].height)
        ++length;
    return length >= shortest_panel ? length : 0;
}

void scatter_fixtures(Layout& layout, Fixture::Kind kind, int count, Random& random) {
    constexpr float spacing = 4.5f;  // blocks between two of a kind, so that they are spread about
    std::vector<glm::vec2> placed;
    for (int attempt = 0; attempt < 400 * count && std::ssize(placed) < count; ++attempt) {
        const Place at{random.below(layout.size() / 2), random.below(layout.size())};
        const Fixture fixture{kind, all_ways[random.below(all_ways.size())]};
        const Place along = along_side(fixture.side);
        const int length = room_for(layout, at, fixture, along);
        if (length == 0) continue;
        const glm::vec2 middle = glm::vec2(at) + glm::vec2(along * (length - 1)) * 0.5f;
        if (std::ranges::any_of(placed,
                                [&](glm::vec2 other) { return glm::distance(other, middle) < spacing; }))
            continue;
        placed.push_back(middle);
        for (int i = 0; i < length; ++i) fix_mirrored(layout, at + along * i, fixture);
    }
}

std::vector<Triangle> make_shape(Fixture fixture) {
    const Slab slab = slab_of(fixture);
    physics::Solids solids;
    add_solid({.min = slab.min - up * slab.max.y, .max = horizontal(slab.max)}, solids);
    if (fixture.kind != Fixture::Kind::panel) return solids.plain;
    // A knife edge for a top, so that it is no perch out of the horde's reach.
    const glm::vec3 out = direction_of(fixture.side);
    for (Triangle& triangle : solids.plain) {
        for (glm::vec3* corner : {&triangle.a, &triangle.b, &triangle.c}) {
            if (corner->y == 0.0f && glm::dot(*corner, out) < 0.5f * block_size - 0.1f) corner->y = -0.6f;
        }
    }
    return solids.plain;
}

}  // namespace

void add_fixtures(Layout& layout, std::uint64_t seed) {
    Random random(seed, "fixtures");
    const int plots = std::max(layout.size() * layout.size() / 130, 1);
    scatter_fixtures(layout, Fixture::Kind::panel, plots, random);
    scatter_fixtures(layout, Fixture::Kind::climbable, plots + 1, random);
    scatter_fixtures(layout, Fixture::Kind::pad, plots, random);
}

Slab slab_of(Fixture fixture) {
    constexpr float edge = 0.5f * block_size;
    const glm::vec3 out = direction_of(fixture.side);
    const auto box = [&](Slab::Kind kind, float inner, float outer, float half_width, float bottom,
                         float top) {
        const glm::vec3 a = out * inner - glm::cross(out, up) * half_width + up * bottom;
        const glm::vec3 b = out * outer + glm::cross(out, up) * half_width + up * top;
        return Slab{.min = glm::min(a, b), .max = glm::max(a, b), .kind = kind};
    };
    switch (fixture.kind) {
        case Fixture::Kind::panel: return box(Slab::Kind::panel, edge - 0.3f, edge, edge, 0.0f, panel_height);
        case Fixture::Kind::climbable:
            return box(Slab::Kind::climbable, edge - 0.1f, edge + 0.02f, 1.6f, -block_size, 0.01f);
        case Fixture::Kind::pad: break;
    }
    return box(Slab::Kind::pad, 0.3f, 1.9f, 0.8f, -0.1f, 0.04f);
}

physics::Lift lift_of(Fixture fixture) {
    static const auto shapes = [] {
        std::array<std::vector<Triangle>, 3 * all_ways.size()> made;
        for (std::size_t i = 0; i < made.size(); ++i)
            made[i] = make_shape({static_cast<Fixture::Kind>(i / 4), all_ways[i % 4]});
        return made;
    }();
    using movement::SurfaceKind;
    constexpr std::array kinds{SurfaceKind::plain, SurfaceKind::climbable, SurfaceKind::pad};
    const auto kind = static_cast<std::size_t>(fixture.kind);
    return {.shape = shapes[4 * kind + static_cast<std::size_t>(fixture.side)],
            .height = slab_of(fixture).max.y,
            .kind = kinds[kind]};
}

}  // namespace swathe::level
