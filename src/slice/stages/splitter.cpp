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
            if ((stop.side | side) == side)
                corners[kept++] = {stop.vertex,
                                   stop.node == none ? stop.point : given.lips.point(stop.node, side)};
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

// Leaves each connected set of faces as a list, which starts at the face that the set is known by.
void Splitter::connect_faces() {
    const auto count = static_cast<std::uint32_t>(faces_.size());
    connected_.reset(count);
    for (std::uint32_t face = 0; face < count; ++face) {
        for (const Corner& corner : faces_[face].corners) {
            const std::uint32_t last = std::exchange(face_at_[corner.point], faces_before_ + face + 1);
            if (last > faces_before_) connected_.join(face, last - faces_before_ - 1);
        }
    }
    faces_before_ += count;
    next_face_.assign(count, none);
    for (std::uint32_t face = count; face-- > 0;) {
        const std::uint32_t root = connected_.find(face);
        if (root != face) next_face_[face] = std::exchange(next_face_[root], face);
    }
}

void Splitter::add_parts(const Given& given, const Patch& patch, Parts& parts) {
    Body& made = parts.made;
    const auto own = std::span(given.job.body.mesh.vertices).subspan(patch.first_vertex, patch.vertex_count);
    // A vertex on a lip has a copy for each side. Parts have no point in common, so they share no copy.
    copy_of_.assign(2 * (own.size() + between_.size()), none);
    for (std::uint32_t root = 0; root < faces_.size(); ++root) {
        if (connected_.find(root) != root) continue;
        Part part{static_cast<std::uint32_t>(made.patches.size()), Part::Kind::split, on_plane};
        for (std::uint32_t index = root; index != none; index = next_face_[index]) {
            const Face& face = faces_[index];
            part.side = part.side | face.side;
            (face.side == above ? part.upper_lips : part.lower_lips) |= face.lip;
            for (const Corner& corner : face.corners) {
                std::uint32_t& copy =
                    copy_of_[2 * corner.vertex + (given.lips.is_upper_lip(corner.point) ? 1 : 0)];
                if (copy == none) {
                    copy = static_cast<std::uint32_t>(made.points.size());
                    made.points.push_back(corner.point);
                    made.mesh.vertices.push_back(corner.vertex < own.size()
                                                     ? own[corner.vertex]
                                                     : between_[corner.vertex - own.size()]);
                }
                made.mesh.indices.push_back(copy);
            }
        }
        made.close_patch(patch.shell);
        parts.all.push_back(part);
    }
}

void Splitter::split(const Given& given, Parts& parts) {
    const Body& body = given.job.body;
    parts.all.clear();
    parts.first_from.assign(1, 0);
    parts.made.clear();
    made_.assign(given.contour.nodes().size(), {});
    face_at_.assign(given.lips.point_count(), 0);
    faces_before_ = 0;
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
                return Corner{vertex(i) - patch.first_vertex, body.points[vertex(i)]};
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
            connect_faces();
            add_parts(given, patch, parts);
        } else {
            parts.all.push_back({index, Part::Kind::whole, all});
        }
        parts.first_from.push_back(static_cast<std::uint32_t>(parts.all.size()));
    }
}

}  // namespace swathe::slice
