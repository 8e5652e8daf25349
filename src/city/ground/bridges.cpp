#include "city/ground/bridges.hpp"

#include "city/ground/forms.hpp"
#include "city/ground/lines.hpp"

namespace swathe::city::ground {
namespace {

constexpr PartKind structure_kind{"bridge"};
constexpr Paint bridge_stone{Finish::masonry, {0.56f, 0.51f, 0.44f}};
constexpr Paint bridge_concrete{Finish::concrete, {0.50f, 0.49f, 0.46f}};

// The edge of a deck is mitred with the way that carries on straightest, so that the two meet.
glm::vec2 mitre_at(const Streets& streets, std::size_t link, std::uint32_t knot) {
    const glm::vec2 along = heading(streets.start(link), streets.end(link));
    const float onward = knot == streets.links[link].to ? 1.0f : -1.0f;
    glm::vec2 best = along;
    float straightest = streets.knots[knot].links.size() == 2 ? -0.3f : 0.7f;
    for (const std::uint32_t other : streets.knots[knot].links) {
        const glm::vec2 next =
            onward * heading(streets.knots[knot].at, streets.knots[streets.links[other].other(knot)].at);
        if (other == link || glm::dot(next, along) <= straightest) continue;
        straightest = glm::dot(next, along);
        best = next;
    }
    return geo::to_the_right(along + best) / (1.0f + glm::dot(along, best));
}

// One link of a bridge or a ramp.
class Bay {
public:
    Bay(const Survey& survey, std::size_t link, Plots& plots)
        : survey_(survey),
          link_(link),
          ends_(survey.streets.links[link]),
          profile_(survey.streets.profile(link)),
          box_(box_between(survey.streets.start(link), survey.streets.end(link)).grown(profile_.reach())),
          mitres_{mitre_at(survey.streets, link, ends_.from), mitre_at(survey.streets, link, ends_.to)},
          plots_(plots) {}

    void build() const {
        add_deck();
        for (const float side : {-1.0f, 1.0f}) {
            add_flank(side);
            add_parapet(side);
        }
        const float reach = profile_.reach();
        Draft& draft = plots_.at(box_, structure_kind);
        if (is_span())
            add_band(draft, bridge_concrete, edge(-reach).lifted(-deck_depth),
                     edge(reach).lifted(-deck_depth));
        add_end({edge(-reach).from, edge(reach).from}, ends_.from);
        add_end({edge(reach).to, edge(-reach).to}, ends_.to);
    }

    void add_pier() const {
        constexpr float thickness = 1.3f;  // m
        const glm::vec2 at = survey_.streets.end(link_);
        const float top = survey_.decks.height(link_, at) - 0.5f * deck_depth;
        const Body* water = survey_.waters.at(at);
        const float foot =
            (water != nullptr ? water->surface(survey_.relief, at) : survey_.relief.height(at)) - 1.5f;
        add_block(plots_.at(box_, structure_kind), bridge_stone, geo::raised(at, foot),
                  heading(survey_.streets.start(link_), at),
                  {1.7f * profile_.reach(), top - foot, thickness});
    }

private:
    [[nodiscard]] bool is_span() const { return survey_.decks.is_span(link_); }

    // So many metres to the right of the middle. Decks that overlap are a hair apart.
    [[nodiscard]] Edge edge(float across) const {
        const float hair = 0.012f + 0.006f * static_cast<float>(profile_.traffic) +
                           0.002f * static_cast<float>(ends_.street % 3);
        const auto at = [&](std::uint32_t knot, glm::vec2 mitre) {
            const glm::vec2 point = survey_.relief.kept_in(survey_.streets.knots[knot].at + mitre * across);
            return geo::raised(point, survey_.decks.height_beside(knot, point) + hair);
        };
        return {at(ends_.from, mitres_[0]), at(ends_.to, mitres_[1])};
    }

    [[nodiscard]] Edge ground_under(const Edge& top) const {
        constexpr float sunk = -1.6f;  // m, which reaches the water beside a quay
        return {survey_.relief.on_ground(geo::flat(top.from), sunk),
                survey_.relief.on_ground(geo::flat(top.to), sunk)};
    }

    void add_deck() const {
        const auto lay = [&](bool footway, Surface surface, float left, float right) {
            const PartKind kind{is_span() ? (footway ? "bridge pavement" : "bridge street")
                                          : (footway ? "ramp pavement" : "ramp street"),
                                {.sealed = !is_span(), .footway = footway, .roadway = !footway}};
            add_band(plots_.at(box_, kind), paint_of(surface), edge(right), edge(left));
        };
        const float kerb = 0.5f * profile_.width;
        lay(profile_.is_path(),
            profile_.surface == Surface::gravel || profile_.surface == Surface::dirt ? Surface::planks
                                                                                     : profile_.surface,
            -kerb, kerb);
        if (profile_.pavement == 0.0f) return;
        lay(true, Surface::pavement, kerb, profile_.reach());
        lay(true, Surface::pavement, -profile_.reach(), -kerb);
    }

    void add_flank(float side) const {
        const Edge top = side > 0.0f ? edge(profile_.reach()) : edge(-profile_.reach()).reversed();
        add_band(plots_.at(box_, structure_kind), is_span() ? bridge_concrete : bridge_stone,
                 is_span() ? top.lifted(-deck_depth) : ground_under(top), top, 0.7f);
    }

    // An abutment, where a span meets a ramp or the ground, and a wall where a raised way stops.
    void add_end(const Edge& top, std::uint32_t knot) const {
        const std::vector<std::uint32_t>& links = survey_.streets.knots[knot].links;
        const bool meets_span =
            std::ranges::any_of(links, [&](std::uint32_t link) { return survey_.decks.is_span(link); });
        if (links.size() == 1 || (meets_span && !is_span()))
            add_band(plots_.at(box_, structure_kind), bridge_stone, ground_under(top), top, 0.6f);
    }

    // Whether another way joins or runs alongside at that height.
    [[nodiscard]] bool is_open(glm::vec3 point) const {
        bool open = false;
        const glm::vec2 at = geo::flat(point);
        survey_.streets.for_each_link(box_round(at, 0.5f), [&](std::size_t other) {
            if (open || survey_.streets.links[other].street == ends_.street) return;
            const glm::vec2 from = survey_.streets.start(other);
            const glm::vec2 to = survey_.streets.end(other);
            const glm::vec2 nearest = geo::closest_on_edge(at, from, to);
            const bool past_end = std::abs(glm::dot(at - nearest, heading(from, to))) > 0.3f;
            open = !past_end && glm::distance(at, nearest) < survey_.streets.profile(other).reach() + 0.2f &&
                   std::abs(survey_.decks.height(other, nearest) - point.y) < 1.2f;
        });
        return open;
    }

    void add_parapet(float side) const {
        constexpr float thickness = 0.3f;  // m
        constexpr float height = 1.0f;     // m
        constexpr int samples = 8;
        if (!is_span() && std::min(survey_.decks.lift(ends_.from), survey_.decks.lift(ends_.to)) < 0.5f)
            return;
        const float outer = side * profile_.reach();
        const float inner = outer - side * std::min(thickness, 0.12f * profile_.reach());
        const Edge left = edge(std::min(inner, outer));
        const Edge right = edge(std::max(inner, outer));
        const Edge beyond = edge(outer + 0.4f * side);
        const auto part_of = [](const Edge& whole, int from, int to) {
            return Edge{glm::mix(whole.from, whole.to, static_cast<float>(from) / samples),
                        glm::mix(whole.from, whole.to, static_cast<float>(to) / samples)};
        };
        for (int from = 0, to = 0; from < samples; from = ++to) {
            const auto open = [&](int sample) {
                const Edge part = part_of(beyond, sample, sample + 1);
                return is_open(0.5f * (part.from + part.to));
            };
            while (to < samples && !open(to)) ++to;
            if (to == from) continue;
            add_wall(plots_.at(box_, structure_kind), bridge_stone, part_of(left, from, to),
                     part_of(right, from, to), height);
            if (!survey_.site.is_in_play(box_)) continue;
            // A pale cornice at the level of the deck, which parts the parapet from the beam.
            const Edge ledge = part_of(edge(outer + 0.18f * side), from, to).lifted(-0.2f);
            const Edge root = part_of(edge(outer), from, to).lifted(-0.2f);
            add_wall(plots_.at(box_, {"cornice", {.nocollide = true}}),
                     {Finish::concrete, {0.7f, 0.67f, 0.6f}}, side > 0.0f ? root : ledge,
                     side > 0.0f ? ledge : root, 0.22f, false, false);
        }
    }

    const Survey& survey_;
    std::size_t link_;
    Link ends_;
    const Profile& profile_;
    geo::Box box_;
    std::array<glm::vec2, 2> mitres_;
    Plots& plots_;
};

}  // namespace

void build_bridges(const Survey& survey, Plots& plots) {
    constexpr float longest_span = 16.0f;  // m, where there is room for a pier
    const Streets& streets = survey.streets;
    for (const Street& street : streets.all) {
        float unsupported = 0.0f;
        for (std::size_t link = street.first_link; link < street.end_link; ++link) {
            if (!survey.decks.is_raised(link)) continue;
            const Bay bay(survey, link, plots);
            bay.build();
            unsupported = survey.decks.is_span(link) ? unsupported + streets.length(link) : 0.0f;
            const auto passes_under = [&](std::size_t other) {
                return streets.profile(other).layer < street.profile.layer;
            };
            if (unsupported < longest_span || link + 1 == street.end_link ||
                survey.way_within(street.profile.reach(), streets.end(link), passes_under))
                continue;
            bay.add_pier();
            unsupported = 0.0f;
        }
    }
}

}  // namespace swathe::city::ground
