#include "slice/stages/splitter.hpp"

#include <utility>

#include "slice/skin.hpp"

namespace swathe::slice {

std::uint32_t Splitter::vertex_between(const Given& given, const Patch& patch, std::uint32_t node,
                                       std::uint32_t low, std::uint32_t high) {
    Made& made = made_[node];
    if (made.low == low && made.high == high) return made.vertex;
    made = {low, high, patch.vertex_count + static_cast<std::uint32_t>(between_.size())};
    const mesh::Vertex& a = given.job.body.mesh.vertices[low];
    const mesh::Vertex& b = given.job.body.mesh.vertices[high];
    const float along = given.contour.nodes()[node].along;
    mesh::Vertex& vertex = between_.emplace_back(a);
    copy_skin(given.lips.vertex(node), vertex);
    if (a.normal != b.normal) vertex.normal = normalize_or(glm::mix(a.normal, b.normal, along), a.normal);
    if (a.tangent != b.tangent)
        vertex.tangent = {normalize_or(glm::mix(a.tangent, b.tangent, along), a.tangent), a.tangent.w};
    vertex.uv += (b.uv - a.uv) * along;
    vertex.second_uv += (b.second_uv - a.second_uv) * along;
    vertex.colour += (b.colour - a.colour) * along;
    return made.vertex;
}

// For a triangle that meets the plane. Returns whether it meets it where it is cut.
bool Splitter::split_triangle(const Given& given, const Patch& patch, std::size_t first_index) {
    const auto& [job, sides, contour, reach, lips] = given;
    const Side whole = Contour::side_of(job, sides, patch, first_index);
    // Its corners and the places between them where it is cut, in order.
    struct Stop {
        std::uint32_t vertex, point, node;
        Side side;
    };
    std::array<Stop, 5> stops{};
    std::size_t count = 0;
    std::uint64_t lip = 0;
    const auto cut_at = [&](std::uint32_t low, std::uint32_t high) {
        const std::uint32_t node = given.contour.node_between(given.job.body, low, high);
        if (!given.reach.has(given.contour.nodes()[node])) return none;
        lip |= std::uint64_t{1} << (given.contour.nodes()[node].section % 64);
        return node;
    };
    for (std::size_t i = 0; i < 3; ++i) {
        std::uint32_t here = job.body.mesh.indices[first_index + i];
        std::uint32_t there = job.body.mesh.indices[first_index + (i + 1) % 3];
        const Side side = sides.of_vertex(here);
        stops[count++] = {here - patch.first_vertex, job.body.points[here],
                          side == on_plane ? cut_at(here, here) : none, side};
        if ((side | sides.of_vertex(there)) != crossed) continue;
        if (side == above) std::swap(here, there);
        const std::uint32_t node = cut_at(here, there);
        if (node != none)
            stops[count++] = {vertex_between(given, patch, node, here, there), none, node, on_plane};
    }

    const auto add_fan = [&](Side side) {
        std::array<Corner, 4> corners{};
        std::size_t kept = 0;
        for (const Stop& stop : std::span(stops).first(count)) {
            if ((stop.side | side) != side) continue;
            corners[kept++] = stop.node == none ? Corner{2 * stop.vertex, stop.point}
                                                : Corner{2 * stop.vertex + (side == above ? 1 : 0),
                                                         given.lips.point(stop.node, side)};
        }
        for (std::size_t i = 2; i < kept; ++i)
            faces_.push_back({{corners[0], corners[i - 1], corners[i]}, side, lip});
    };
    if (whole == crossed && lip != 0) {
        add_fan(below);
        add_fan(above);
    } else {
        add_fan(whole);
    }
    return lip != 0;
}

// Each face takes the label of a point that it shares with an earlier one. Faces come in the order in which
// their patch grew, so few labels are made, and fewer have to be joined.
void Splitter::connect_faces() {
    connected_.reset(faces_.size());
    labels_before_ += std::exchange(label_count_, 0);
    for (Face& face : faces_) {
        std::uint32_t label = 0;
        for (const Corner& corner : face.corners) label = std::max(label, label_at_[corner.point]);
        if (label <= labels_before_) label = labels_before_ + ++label_count_;
        face.label = label - labels_before_ - 1;
        for (const Corner& corner : face.corners) {
            const std::uint32_t other = std::exchange(label_at_[corner.point], label) - labels_before_ - 1;
            if (other < face.label) connected_.join(face.label, other);
        }
    }
    if (label_count_ > 1) {
        for (Face& face : faces_) face.label = connected_.find(face.label);
    }
}

// Whether a corner is new cannot be guessed, so the loop over corners has no branch, and vertices are copied
// after it.
void Splitter::add_part(const Given& given, const Patch& patch, std::uint32_t label, Parts& parts) {
    Body& made = parts.made;
    Part part{static_cast<std::uint32_t>(made.patches.size()), Part::Kind::split, on_plane};
    const auto first = static_cast<std::uint32_t>(made.points.size());
    std::uint32_t count = 0;
    for (const Face& face : faces_) {
        if (face.label != label) continue;
        part.side = part.side | face.side;
        part.upper_lips |= face.side == above ? face.lip : 0;
        part.lower_lips |= face.side == above ? 0 : face.lip;
        for (const Corner& corner : face.corners) {
            std::uint32_t& copy = copy_of_[corner.key];
            to_copy_[count] = corner;
            copy = std::min(copy, count);
            count += copy == count ? 1 : 0;
            made.mesh.indices.push_back(first + copy);
        }
    }
    const auto own = std::span(given.job.body.mesh.vertices).subspan(patch.first_vertex, patch.vertex_count);
    for (const Corner& corner : std::span(to_copy_).first(count)) {
        made.points.push_back(corner.point);
        const std::size_t vertex = corner.key / 2;
        made.mesh.vertices.push_back(vertex < own.size() ? own[vertex] : between_[vertex - own.size()]);
    }
    made.close_patch(patch.shell);
    parts.all.push_back(part);
}

void Splitter::add_parts(const Given& given, const Patch& patch, Parts& parts) {
    connect_faces();
    // A vertex on a lip has a copy for each side. Parts have no point in common, so they share no copy.
    copy_of_.assign(2 * (patch.vertex_count + between_.size()), none);
    to_copy_.resize(std::max(to_copy_.size(), copy_of_.size() + 1));
    for (std::uint32_t label = 0; label < label_count_; ++label) {
        if (connected_.find(label) == label) add_part(given, patch, label, parts);
    }
}

float Splitter::lean() const {
    const auto count = [this](Side side) { return std::ranges::count(faces_, side, &Face::side); };
    return static_cast<float>(count(above) - count(below)) / static_cast<float>(faces_.size());
}

void Splitter::split(const Given& given, Parts& parts) {
    const Body& body = given.job.body;
    parts.all.clear();
    parts.first_from.assign(1, 0);
    parts.made.clear();
    made_.assign(given.contour.nodes().size(), {});
    label_at_.assign(given.lips.point_count(), 0);
    labels_before_ = label_count_ = 0;
    for (std::uint32_t index = 0; index < body.patches.size(); ++index) {
        const Patch& patch = body.patches[index];
        const Side side = given.sides.of_patch(index);
        bool cut = false;
        Side all = side == crossed ? on_plane : side;
        faces_.clear();
        between_.clear();
        for (std::size_t first = patch.first_index;
             side == crossed && first < patch.first_index + patch.index_count; first += 3) {
            const auto vertex = [&](std::size_t i) { return body.mesh.indices[first + i]; };
            const auto corner = [&](std::size_t i) {
                return Corner{2 * (vertex(i) - patch.first_vertex), body.points[vertex(i)]};
            };
            const auto side_at = [&](std::size_t i) -> unsigned { return given.sides.of_vertex(vertex(i)); };
            if (const unsigned shared = side_at(0) & side_at(1) & side_at(2); shared != 0) {
                faces_.push_back({{corner(0), corner(1), corner(2)}, static_cast<Side>(shared), 0});
            } else if (split_triangle(given, patch, first)) {
                cut = true;
            }
            all = all | faces_.back().side;
        }
        if (cut) {
            add_parts(given, patch, parts);
        } else {
            parts.all.push_back({index, Part::Kind::whole, all,
                                 all == crossed ? lean()
                                 : all == above ? 1.0f
                                                : -1.0f});
        }
        parts.first_from.push_back(static_cast<std::uint32_t>(parts.all.size()));
    }
}

}  // namespace swathe::slice
