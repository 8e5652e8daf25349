#include "forge/shape/bevel.hpp"

#include <map>

// The creases that meet at a point divide the faces round it into sectors. Each sector gets its own copy of
// the point, pulled back from the creases; strips then fill the gaps along edges, and caps those at points.
namespace swathe::forge {
namespace {

// A face's edge, from one point to the next. It also names that face's corner at the first point.
using Edge = std::pair<std::uint32_t, std::uint32_t>;

Edge twin(Edge edge) {
    return {edge.second, edge.first};
}

class Beveller {
public:
    Beveller(const Solid& solid, float width)
        : solid_(solid), width_(width), result_{.crease = solid.crease} {
        for (const Solid::Face& face : solid.faces) {
            const glm::vec3 normal = glm::normalize(solid.area_normal(face));
            const std::size_t count = face.corners.size();
            for (std::size_t i = 0; i < count; ++i) {
                corners_[{face.corners[i], face.corners[(i + 1) % count]}] = {
                    face.corners[(i + count - 1) % count], normal, face.material};
            }
        }
    }

    Solid run() {
        std::vector<bool> done(solid_.points.size());
        for (const auto& [edge, corner] : corners_) {
            if (!done[edge.first]) split_point(edge);
            done[edge.first] = true;
        }
        for (const Solid::Face& face : solid_.faces) {
            Solid::Face& shrunk = result_.faces.emplace_back(face);
            for (std::size_t i = 0; i < face.corners.size(); ++i) {
                shrunk.corners[i] = moved({face.corners[i], face.corners[(i + 1) % face.corners.size()]});
            }
        }
        for (const auto& [edge, corner] : corners_) {
            if (edge.first > edge.second || !is_crease(edge)) continue;
            add_filler({moved(edge), moved(clockwise(edge)), moved(twin(edge)), moved(clockwise(twin(edge)))},
                       corner.material);
        }
        return result_;
    }

private:
    struct Corner {
        std::uint32_t before = 0;  // the face's previous point
        glm::vec3 normal{0.0f};
        MaterialId material = 0;
        std::uint32_t moved = 0;  // the sector's point in the result
    };

    [[nodiscard]] glm::vec3 position(std::uint32_t point) const { return solid_.points[point].position; }
    [[nodiscard]] std::uint32_t moved(Edge edge) const { return corners_.at(edge).moved; }
    [[nodiscard]] Edge anticlockwise(Edge edge) const { return {edge.first, corners_.at(edge).before}; }
    [[nodiscard]] Edge clockwise(Edge edge) const {
        Edge previous = edge;
        while (anticlockwise(previous) != edge) previous = anticlockwise(previous);
        return previous;
    }
    [[nodiscard]] bool is_crease(Edge edge) const {
        const Corner& left = corners_.at(edge);
        const Corner& right = corners_.at(twin(edge));
        return left.material == right.material &&
               glm::dot(left.normal, right.normal) < std::cos(radians(solid_.crease));
    }

    void split_point(Edge first) {
        std::vector<Edge> fan{first};
        while (anticlockwise(fan.back()) != first) fan.push_back(anticlockwise(fan.back()));
        const auto creased = [this](Edge edge) { return is_crease(edge); };
        const bool splits = std::ranges::count_if(fan, creased) > 1;
        std::ranges::rotate(fan, std::ranges::find_if(fan, creased));

        std::vector<std::uint32_t> cap;
        for (auto start = fan.begin(); start != fan.end();) {
            const auto end = std::find_if(start + 1, fan.end(), creased);
            Solid::Point point = solid_.points[first.first];
            if (splits) point.position += width_ * retreat({start, end});
            cap.push_back(result_.add(point));
            for (; start != end; ++start) corners_.at(*start).moved = cap.back();
        }
        add_filler(cap, corners_.at(fan.front()).material);
    }

    [[nodiscard]] glm::vec3 retreat(std::span<const Edge> sector) const {
        const glm::vec3 point = position(sector.front().first);
        if (sector.size() == 2) {
            // Sliding along the edge between the two faces keeps both of them flat.
            return glm::normalize(position(sector.back().second) - point);
        }
        glm::vec3 normal{0.0f};
        for (const Edge& edge : sector) normal += corners_.at(edge).normal;
        return mitre(position(corners_.at(sector.back()).before), point, position(sector.front().second),
                     glm::normalize(normal));
    }

    void add_filler(std::vector<std::uint32_t> corners, MaterialId material) {
        corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
        if (corners.size() >= 3) result_.faces.push_back({std::move(corners), material, true});
    }

    const Solid& solid_;
    float width_;
    std::map<Edge, Corner> corners_;
    Solid result_;
};

}  // namespace

Solid bevelled(const Solid& solid, float width) {
    return Beveller(solid, width).run();
}

}  // namespace swathe::forge
