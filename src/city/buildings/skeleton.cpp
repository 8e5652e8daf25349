#include "city/buildings/skeleton.hpp"

#include "core/random.hpp"

namespace swathe::city::buildings {
namespace {

// The edges in motion, as loops of corners. It goes from one event to the next: an edge shrinks to nothing,
// or a hollow corner runs into an edge and splits it. The corners are shaken a little first, so that no two
// events come at once, as they would in any rectangle.
class Wavefront {
public:
    Wavefront(std::span<const Edge> edges, const std::vector<bool>& gables);

    // False if the events do not end.
    bool advance(double longest_run);
    std::optional<Skeleton> finish();

private:
    struct Track {
        glm::dvec2 along, inward;
        double speed;
    };
    struct Tip {
        glm::dvec2 at{0.0}, velocity{0.0};
        std::uint32_t in = 0, out = 0;  // its tracks
        std::uint32_t previous = 0, next = 0;
        std::uint32_t born = 0;  // the node that it left from
        bool hollow = false, alive = true;
    };
    struct Event {
        double wait = std::numeric_limits<double>::max();
        std::uint32_t tip = 0;
        std::optional<std::uint32_t> struck;  // the tip at the start of the edge that is split
    };
    // A piece of a face's border, with the face on its left.
    struct Arc {
        std::uint32_t face, from, to;
    };

    std::uint32_t add_node(glm::dvec2 at);
    void aim(Tip& tip) const;
    std::uint32_t add_tip(std::uint32_t previous, std::uint32_t next, std::uint32_t node, glm::dvec2 at);
    void trace(const Tip& tip, std::uint32_t from, std::uint32_t to);
    void end_tip(std::uint32_t tip, std::uint32_t node);
    void close_if_flat(std::uint32_t tip);
    void find_split(std::uint32_t tip, Event& soonest) const;
    [[nodiscard]] Event next_event() const;
    void apply(const Event& event);
    std::vector<geo::Line> stop();
    [[nodiscard]] std::vector<glm::vec3> border_of(std::uint32_t face) const;

    std::span<const Edge> edges_;
    std::vector<Track> tracks_;
    std::vector<Tip> tips_;
    std::vector<glm::vec3> nodes_;
    std::vector<Arc> arcs_;
    double run_ = 0.0;
};

Wavefront::Wavefront(std::span<const Edge> edges, const std::vector<bool>& gables) : edges_(edges) {
    constexpr float shake = 1e-4f;  // m
    Random random(edges.size(), "skeleton");
    tips_.reserve(4 * edges.size());
    nodes_.reserve(4 * edges.size());
    tracks_.reserve(edges.size());
    for (std::uint32_t i = 0; i < edges.size(); ++i) {
        const glm::dvec2 nudge{random.between(-shake, shake), random.between(-shake, shake)};
        tips_.push_back({.at = glm::dvec2(edges[i].from) - glm::dvec2(edges[0].from) + nudge,
                         .in = edges[i].previous,
                         .out = i,
                         .previous = edges[i].previous,
                         .next = edges[i].next,
                         .born = i});
        nodes_.push_back(geo::raised(edges[i].from, 0.0f));
    }
    for (const Tip& tip : tips_) {
        const glm::dvec2 along = glm::normalize(tips_[tip.next].at - tip.at);
        tracks_.push_back({along, {along.y, -along.x}, gables[tip.out] ? 0.0 : 1.0});
    }
    for (Tip& tip : tips_) aim(tip);
}

// Nodes that only the shaking parted are given one place.
std::uint32_t Wavefront::add_node(glm::dvec2 at) {
    constexpr float weld = 0.01f;  // m
    const glm::vec3 place = geo::raised(at + glm::dvec2(edges_[0].from), static_cast<float>(run_));
    const auto twin = std::ranges::find_if(
        nodes_, [place](glm::vec3 node) { return length_squared(node - place) < square(weld); });
    const glm::vec3 welded = twin == nodes_.end() ? place : *twin;
    nodes_.push_back(welded);
    return static_cast<std::uint32_t>(nodes_.size() - 1);
}

void Wavefront::aim(Tip& tip) const {
    const Track& in = tracks_[tip.in];
    const Track& out = tracks_[tip.out];
    const double turn = glm::dot(in.along, out.inward);
    const double slide =
        std::abs(turn) < 1e-12 ? 0.0 : (out.speed - in.speed * glm::dot(in.inward, out.inward)) / turn;
    tip.velocity = in.inward * in.speed + in.along * slide;
    tip.hollow = turn > 0.0;
}

std::uint32_t Wavefront::add_tip(std::uint32_t previous, std::uint32_t next, std::uint32_t node,
                                 glm::dvec2 at) {
    Tip tip{.at = at,
            .in = tips_[previous].out,
            .out = tips_[next].in,
            .previous = previous,
            .next = next,
            .born = node};
    aim(tip);
    tips_[previous].next = tips_[next].previous = static_cast<std::uint32_t>(tips_.size());
    tips_.push_back(tip);
    return tips_[previous].next;
}

void Wavefront::trace(const Tip& tip, std::uint32_t from, std::uint32_t to) {
    arcs_.push_back({tip.in, from, to});
    arcs_.push_back({tip.out, to, from});
}

void Wavefront::end_tip(std::uint32_t tip, std::uint32_t node) {
    trace(tips_[tip], tips_[tip].born, node);
    tips_[tip].alive = false;
}

void Wavefront::close_if_flat(std::uint32_t tip) {
    const std::uint32_t other = tips_[tip].next;
    if (!tips_[tip].alive || other != tips_[tip].previous) return;
    const std::uint32_t node = add_node(tips_[other].at);
    end_tip(tip, node);
    end_tip(other, node);
}

void Wavefront::find_split(std::uint32_t tip, Event& soonest) const {
    const Tip& wedge = tips_[tip];
    for (std::uint32_t i = 0; i < tips_.size(); ++i) {
        const Tip& start = tips_[i];
        if (!start.alive || start.out == wedge.in || start.out == wedge.out) continue;
        const Track& track = tracks_[start.out];
        const double gap = glm::dot(wedge.at - start.at, track.inward);
        const double closing = track.speed - glm::dot(wedge.velocity, track.inward);
        if (gap < -1e-9 || closing <= 0.0 || gap / closing >= soonest.wait) continue;
        const double wait = std::max(gap / closing, 0.0);
        const auto along = [&](const Tip& each) {
            return glm::dot(each.at + each.velocity * wait, track.along);
        };
        if (along(start) <= along(wedge) && along(wedge) <= along(tips_[start.next]))
            soonest = {wait, tip, i};
    }
}

Wavefront::Event Wavefront::next_event() const {
    Event soonest;
    for (std::uint32_t i = 0; i < tips_.size(); ++i) {
        const Tip& tip = tips_[i];
        if (!tip.alive) continue;
        const glm::dvec2 along = tracks_[tip.out].along;
        const double shrinking = glm::dot(tip.velocity - tips_[tip.next].velocity, along);
        const double length = std::max(glm::dot(tips_[tip.next].at - tip.at, along), 0.0);
        if (shrinking > 0.0 && length / shrinking < soonest.wait) soonest = {length / shrinking, i};
        if (tip.hollow) find_split(i, soonest);
    }
    return soonest;
}

void Wavefront::apply(const Event& event) {
    const Tip tip = tips_[event.tip];
    if (event.struck) {
        const std::uint32_t node = add_node(tip.at);
        end_tip(event.tip, node);
        const std::uint32_t first = add_tip(tip.previous, tips_[*event.struck].next, node, tip.at);
        const std::uint32_t second = add_tip(*event.struck, tip.next, node, tip.at);
        close_if_flat(first);
        close_if_flat(second);
        return;
    }
    // Between edges that are all but parallel a tip is very fast, and its place is the less exact.
    const Tip other = tips_[tip.next];
    const glm::dvec2 at = glm::length(tip.velocity) < glm::length(other.velocity) ? tip.at : other.at;
    const std::uint32_t node = add_node(at);
    end_tip(event.tip, node);
    end_tip(tip.next, node);
    close_if_flat(add_tip(tip.previous, other.next, node, at));
}

bool Wavefront::advance(double longest_run) {
    for (std::size_t events = 0; events < 4 * edges_.size(); ++events) {
        if (std::ranges::none_of(tips_, &Tip::alive)) return true;
        const Event event = next_event();
        const bool stopped = run_ + event.wait >= longest_run;
        const double wait = stopped ? longest_run - run_ : event.wait;
        for (Tip& tip : tips_) tip.at += tip.velocity * wait;
        run_ += wait;
        if (stopped) return true;
        apply(event);
    }
    return false;
}

std::vector<geo::Line> Wavefront::stop() {
    std::vector<geo::Line> loops;
    for (std::uint32_t first = 0; first < tips_.size(); ++first) {
        if (!tips_[first].alive) continue;
        geo::Line& loop = loops.emplace_back();
        const auto first_node = static_cast<std::uint32_t>(nodes_.size());
        for (std::uint32_t i = first; tips_[i].alive; i = tips_[i].next) {
            const std::uint32_t node = add_node(tips_[i].at);
            end_tip(i, node);
            arcs_.push_back({tips_[i].out, tips_[i].next == first ? first_node : node + 1, node});
            loop.push_back(geo::flat(nodes_[node]));
        }
    }
    return loops;
}

std::vector<glm::vec3> Wavefront::border_of(std::uint32_t face) const {
    const auto arcs = std::ranges::equal_range(arcs_, face, {}, &Arc::face);
    std::vector<glm::vec3> border;
    border.reserve(arcs.size() + 1);
    border.push_back(nodes_[face]);
    std::uint32_t node = edges_[face].next;
    for (std::size_t step = 0; step < arcs.size(); ++step) {
        if (nodes_[node] != border.back() && nodes_[node] != border.front()) border.push_back(nodes_[node]);
        const auto arc = std::ranges::find(arcs, node, &Arc::from);
        if (arc == arcs.end()) return {};
        node = arc->to;
    }
    return node == face ? border : std::vector<glm::vec3>();
}

std::optional<Skeleton> Wavefront::finish() {
    constexpr double overlap = 0.05;  // m^2 by which a face may turn over, through welding
    Skeleton skeleton{.run = static_cast<float>(run_)};
    std::vector<geo::Line> loops = stop();
    std::ranges::sort(loops, std::greater(), [](const geo::Line& loop) { return geo::signed_area(loop); });
    for (geo::Line& loop : loops) {
        const double area = geo::signed_area(loop);
        if (area > 0.0) skeleton.deck.push_back({loop});
        if (area > -overlap) continue;
        const auto around = std::ranges::find_if(
            skeleton.deck, [&](const geo::Polygon& deck) { return geo::contains(deck, loop[0]); });
        if (around == skeleton.deck.end()) return std::nullopt;
        around->holes.push_back(std::move(loop));
    }
    geo::Box box;
    for (const Edge& edge : edges_) box.add(edge.from);
    if (!std::ranges::all_of(nodes_,
                             [&](glm::vec3 node) { return box.grown(0.02f).contains(geo::flat(node)); }))
        return std::nullopt;
    std::ranges::stable_sort(arcs_, {}, &Arc::face);
    skeleton.faces.reserve(edges_.size());
    for (std::uint32_t face = 0; face < edges_.size(); ++face) {
        if (skeleton.faces.emplace_back(border_of(face)).empty()) return std::nullopt;
    }
    return skeleton;
}

}  // namespace

std::optional<Skeleton> skeleton_of(std::span<const Edge> edges, const std::vector<bool>& gables,
                                    float longest_run) {
    Wavefront wavefront(edges, gables);
    return wavefront.advance(static_cast<double>(longest_run)) ? wavefront.finish() : std::nullopt;
}

}  // namespace swathe::city::buildings
